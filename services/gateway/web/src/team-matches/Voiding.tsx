import { useState } from "preact/hooks";
import type { TeamMatch } from "../api/generated";
import { call } from "../api/http";
import { DecisionField } from "../disputes/DecisionField";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Icon } from "../ui/Icon";

/** An admin's way to void the whole match. A single board is ruled on at its own page. */
export function Voiding({ team, onChange }: { team: TeamMatch; onChange(team: TeamMatch): void }) {
  const [open, setOpen] = useState(false);
  const [decision, setDecision] = useState("");
  const [reason, setReason] = useState("");
  const close = () => setOpen(false);
  const submit = async () => onChange(await call("VoidTeamMatch", { id: team.id, decision, reason }));
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        <Icon name="shield" />
        Void the team match
      </button>
      {open && (
        <Dialog title="Void the team match" onClose={close}>
          <Form submit="Void for good" look="danger" onSubmit={submit} onCancel={close}>
            <p>
              Every board is voided too, and all ratings, blocks and Hashrate from them are taken back. This cannot be
              undone. To change one board, open that board instead.
            </p>
            <DecisionField value={decision} onInput={setDecision} />
            <Field label="Reason" hint="It goes into the role log." value={reason} onInput={setReason} required />
          </Form>
        </Dialog>
      )}
    </>
  );
}
