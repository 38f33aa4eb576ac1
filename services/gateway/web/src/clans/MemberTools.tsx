import { useState } from "preact/hooks";
import { call } from "../api/http";
import { Confirm } from "../ui/Confirm";
import { ClanForm } from "./ClanForm";
import type { ClanProps } from "./ClanPage";

export function MemberTools({ clan, role, onChange }: ClanProps) {
  const [editing, setEditing] = useState(false);
  const { id } = clan;
  if (role !== "owner") {
    return (
      <div class="row end">
        <Confirm label="Leave clan" question="Leave this clan?" action={() => call("LeaveClan", { id }).then(onChange)}>
          You leave its lineups too. The Hashrate that you earned stays with the clan.
        </Confirm>
      </div>
    );
  }
  return (
    <div class="row end">
      {clan.member_count > 1 && <p class="fine">To leave, first make another member the owner.</p>}
      <button type="button" class="button" onClick={() => setEditing(true)}>
        Edit clan
      </button>
      <Confirm
        label="Disband clan"
        question="Disband this clan?"
        action={() => call("DisbandClan", { id }).then(onChange)}
      >
        Everyone leaves it, its lineups never play again, and its name and tag become free. This cannot be undone.
      </Confirm>
      {editing && (
        <ClanForm
          title="Edit clan"
          submit="Save"
          clan={clan}
          save={(texts) => call("UpdateClan", { ...texts, id }).then(onChange)}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}
