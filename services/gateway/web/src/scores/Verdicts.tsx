import { useState } from "preact/hooks";
import type { Attempt } from "../api/generated";
import { call } from "../api/http";
import { PlayerName } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Checkbox, Field, Form } from "../ui/forms";
import { toast } from "../ui/toasts";
import { scoreTime } from "./format";

interface Props {
  attempt: Attempt;
  onDone(): void;
}

/** What an admin can do with a time. */
export function Verdicts({ attempt, onDone }: Props) {
  // Kept from the click, so that another admin's strike cannot turn an open dialog into its opposite.
  const [asked, setAsked] = useState<"strike" | "undo" | null>(null);
  const time = scoreTime(attempt.time_ms, attempt.game);
  async function clear() {
    await call("ClearTime", { id: attempt.id });
    toast(`${time} now counts.`);
    onDone();
  }
  return (
    <div class="row">
      {attempt.status === "waiting" && (
        <ActionButton look="small primary" label={`Let it count: ${time}`} action={clear}>
          Let it count
        </ActionButton>
      )}
      {attempt.status === "struck" ? (
        <button type="button" class="button small" onClick={() => setAsked("undo")}>
          Undo the strike
        </button>
      ) : (
        <button type="button" class="button small" aria-label={`Strike ${time}`} onClick={() => setAsked("strike")}>
          Strike
        </button>
      )}
      {asked && (
        <StrikeDialog attempt={attempt} undo={asked === "undo"} onDone={onDone} onClose={() => setAsked(null)} />
      )}
    </div>
  );
}

function StrikeDialog({ attempt, undo, onDone, onClose }: Props & { undo: boolean; onClose(): void }) {
  const [reason, setReason] = useState("");
  const [wholeWeek, setWholeWeek] = useState(false);
  const time = scoreTime(attempt.time_ms, attempt.game);
  async function submit() {
    await call(undo ? "RestoreTime" : "StrikeTime", { id: attempt.id, reason, whole_week: wholeWeek });
    toast(`${wholeWeek ? "Their times of that week are" : `${time} is`} ${undo ? "no longer struck" : "struck"}.`);
    onClose();
    onDone();
  }
  return (
    <Dialog title={`${undo ? "Restore" : "Strike"} ${time}`} onClose={onClose}>
      <Form
        submit={undo ? "Restore the time" : "Strike the time"}
        look={undo ? "primary" : "danger"}
        onSubmit={submit}
        onCancel={onClose}
      >
        <p>
          {undo ? "It is again a time of " : "It leaves the board, in favour of the next best of "}
          <PlayerName id={attempt.player_id} />. The board and its points follow at once.
        </p>
        {!undo && (
          <Field label="Reason" hint="Everyone sees it beside the time." value={reason} onInput={setReason} required />
        )}
        <Checkbox checked={wholeWeek} onChange={setWholeWeek}>
          All their other times of that week too
        </Checkbox>
      </Form>
    </Dialog>
  );
}
