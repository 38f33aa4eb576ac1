import { useState } from "preact/hooks";
import type { Match } from "../api/generated";
import { call } from "../api/http";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/forms";
import { RuleLink } from "../ui/states";

export function DeclineButton({ matchId, onDeclined }: { matchId: string; onDeclined?(match: Match): void }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  async function decline() {
    const declined = await call("DeclineMatch", { id: matchId });
    close();
    onDeclined?.(declined);
  }
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        Decline the game
      </button>
      {open && (
        <Dialog title="Decline this game?" onClose={close}>
          <Form submit="Yes, decline" look="danger" onSubmit={decline} onCancel={close}>
            <p>
              Your opponent wins. A decline counts for more than a loss: in most formats it puts you out of the
              tournament. It cannot be undone. <RuleLink rule="survival.decline" />
            </p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
