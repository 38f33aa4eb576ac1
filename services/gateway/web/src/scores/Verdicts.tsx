import { useState } from "preact/hooks";
import type { Attempt } from "../api/generated";
import { call } from "../api/http";
import { PlayerName } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { toast } from "../ui/toasts";
import { scoreTime } from "./format";

/** What an admin can do with a time. */
export function Verdicts({ attempt, onDone }: { attempt: Attempt; onDone(): void }) {
  const [striking, setStriking] = useState(false);
  const [reason, setReason] = useState("");
  const { id, status } = attempt;
  const time = scoreTime(attempt.time_ms, attempt.game);
  async function decide(operation: "ClearTime" | "StrikeTime" | "RestoreTime", done: string) {
    await call(operation, { id, reason: operation === "StrikeTime" ? reason : "" });
    setStriking(false);
    setReason("");
    toast(`${time} ${done}.`);
    onDone();
  }
  return (
    <div class="row">
      {status === "waiting" && (
        <ActionButton look="small primary" label={`Clear ${time}`} action={() => decide("ClearTime", "now counts")}>
          Clear
        </ActionButton>
      )}
      {status === "struck" ? (
        <ActionButton look="small" action={() => decide("RestoreTime", "is no longer struck")}>
          Undo the strike
        </ActionButton>
      ) : (
        <button type="button" class="button small" aria-label={`Strike ${time}`} onClick={() => setStriking(true)}>
          Strike
        </button>
      )}
      {striking && (
        <Dialog title={`Strike ${time}`} onClose={() => setStriking(false)}>
          <Form
            submit="Strike the time"
            look="danger"
            onSubmit={() => decide("StrikeTime", "is struck")}
            onCancel={() => setStriking(false)}
          >
            <p>
              It leaves the board, and the next best of <PlayerName id={attempt.player_id} /> stands in. You can undo
              this.
            </p>
            <Field
              label="Reason"
              hint="Everyone sees it beside the time."
              value={reason}
              onInput={setReason}
              required
            />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
