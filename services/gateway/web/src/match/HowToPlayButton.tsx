import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { gameName } from "../app/league";
import { Dialog } from "../ui/Dialog";

/** `offered` makes it stand out. It never opens by itself, because a first move may be due. */
export function HowToPlayButton({
  gameId,
  Steps,
  offered,
}: {
  gameId: string;
  Steps: ComponentType;
  offered: boolean;
}) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <div class={offered ? "how-to-offer offered" : "how-to-offer"}>
        {offered && <span>New to this game?</span>}
        <button type="button" class="button small" onClick={() => setOpen(true)}>
          How to play
        </button>
      </div>
      {open && (
        <Dialog title={`How to play ${gameName(gameId)}`} onClose={close}>
          <Steps />
          <button type="button" class="button primary" onClick={close}>
            Got it
          </button>
        </Dialog>
      )}
    </>
  );
}
