import type { Takeback } from "../api/generated";
import { call } from "../api/http";
import { useNow } from "../api/time";
import { ActionButton } from "../ui/buttons";
import type { LiveMatch } from "./liveMatch";

/** Naming the ply makes a repeated request harmless. */
export function TakeBack({ live, takeback: { ply, until_ms } }: { live: LiveMatch; takeback: Takeback }) {
  const seconds = Math.ceil((until_ms - useNow(250)) / 1000);
  if (seconds <= 0) return null;
  return (
    <div class="match-takeback">
      <ActionButton icon="back" action={async () => live.adopt(await call("TakeBack", { id: live.id, ply }))}>
        Take back <span class="quiet digits">{seconds} s</span>
      </ActionButton>
    </div>
  );
}
