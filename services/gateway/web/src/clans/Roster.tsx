import { useState } from "preact/hooks";
import type { ClanMember } from "../api/generated";
import { call } from "../api/http";
import { capitalised, localDate } from "../lib/format";
import { nameOf } from "../players/directory";
import { PlayerLink } from "../players/PlayerName";
import { IconButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Choice, Form } from "../ui/forms";
import type { ClanProps } from "./ClanPage";

const SHOWN_AT_FIRST = 12;

const FATES = [
  ["member", "Member"],
  ["captain", "Captain"],
  ["owner", "Owner"],
  ["out", "Remove"],
] as const;

const MEANINGS: Record<string, string> = {
  member: "A member earns the clan Hashrate and can be named for its lineups.",
  captain: "A captain invites, admits and removes members, and sets the lineups.",
  owner: "This hands the clan over, and makes you a captain. Only the new owner can hand it back.",
  out: "They leave the clan and its lineups. The Hashrate that they earned stays.",
};

export function Roster(props: ClanProps) {
  const { detail, role } = props;
  const [managedId, setManagedId] = useState<string>();
  const [all, setAll] = useState(false);
  const outranks = (member: ClanMember) =>
    role === "owner" ? member.role !== "owner" : role === "captain" && member.role === "member";
  const managed = detail.members.find((member) => member.player_id === managedId && outranks(member));
  const shown = all ? detail.members : detail.members.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="card stack" aria-labelledby="roster">
      <h2 id="roster">Roster</h2>
      <ul class="list">
        {shown.map((member) => (
          <li key={member.player_id}>
            <div class="row grow">
              <PlayerLink id={member.player_id} />
              {member.role !== "member" && (
                <span class={member.role === "owner" ? "badge accent" : "badge"}>{capitalised(member.role)}</span>
              )}
            </div>
            <span class="fine wide-only">since {localDate(member.joined_ms)}</span>
            {outranks(member) && (
              <IconButton
                icon="settings"
                label={`Manage ${nameOf(member.player_id) ?? "member"}`}
                onClick={() => setManagedId(member.player_id)}
              />
            )}
          </li>
        ))}
      </ul>
      {shown.length < detail.members.length && (
        <button type="button" class="button small" onClick={() => setAll(true)}>
          Show all {detail.members.length}
        </button>
      )}
      {managed && <ManageMember {...props} member={managed} onClose={() => setManagedId(undefined)} />}
    </section>
  );
}

function ManageMember({ clan, role, onChange, member, onClose }: ClanProps & { member: ClanMember; onClose(): void }) {
  const [fate, setFate] = useState(role === "owner" ? member.role : "out");
  const who = { id: clan.id, player_id: member.player_id };
  async function save() {
    await (fate === "out" ? call("RemoveFromClan", who) : call("SetClanRole", { ...who, role: fate }));
    onClose();
    onChange();
  }
  const grave = { out: "Remove from clan", owner: "Hand over" }[fate];
  return (
    <Dialog title={nameOf(member.player_id) ?? "Member"} onClose={onClose}>
      <Form
        submit={grave ?? "Save"}
        look={grave ? "danger" : "primary"}
        disabled={fate === member.role}
        onSubmit={save}
        onCancel={onClose}
      >
        {role === "owner" && <Choice<string> label="Role" value={fate} options={FATES} onChange={setFate} />}
        <p>{MEANINGS[fate]}</p>
      </Form>
    </Dialog>
  );
}
