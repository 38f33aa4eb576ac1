import { useState } from "preact/hooks";
import type { Account, ModerateProfileRequest, Player } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { AccountConduct } from "../fair-play/AccountConduct";
import { remember } from "../players/directory";
import { PlayerLink } from "../players/PlayerName";
import { AccountTrust } from "../trust/AccountTrust";
import { Checkbox, Field, Form, toggled } from "../ui/forms";
import { Loaded } from "../ui/states";
import { toast } from "../ui/toasts";
import { ReasonField } from "./ReasonField";
import { SuspensionForm } from "./SuspensionForm";

export interface AccountFormProps {
  player: Player;
  account: Account;
  onSaved(account: Account, news: string): void;
}

export function ManageAccount({ id }: { id: string }) {
  const answer = useQuery("GetAccount", { id }, [`player:${id}`, "profile"]);
  function onSaved(saved: Account, news: string) {
    if (saved.player) remember(saved.player);
    answer.set(saved);
    toast(news);
  }
  return (
    <Loaded answer={answer}>
      {(account) => {
        const { player } = account;
        if (!player) return null;
        const props = { player, account, onSaved };
        return (
          <>
            <h2>
              <PlayerLink id={id} player={player} />
            </h2>
            <AccountTrust {...props} />
            <section class="card stack" aria-labelledby="moderate">
              <h3 id="moderate">Name and picture</h3>
              <ProfileForm {...props} />
            </section>
            <section class="card stack" aria-labelledby="roles">
              <h3 id="roles">Roles</h3>
              <RolesForm {...props} />
            </section>
            <section class="card stack" aria-labelledby="suspension">
              <h3 id="suspension">Suspension</h3>
              <SuspensionForm key={account.suspension === null} {...props} />
            </section>
            <AccountConduct id={id} />
          </>
        );
      }}
    </Loaded>
  );
}

function ProfileForm({ player, account, onSaved }: AccountFormProps) {
  const [edits, setEdits] = useState<ModerateProfileRequest>({});
  const edit = (change: ModerateProfileRequest) => setEdits({ ...edits, ...change });
  async function save() {
    onSaved(await call("ModerateProfile", { ...edits, id: player.id }), "The profile is saved.");
    setEdits({});
  }
  return (
    <Form submit="Save profile" onSubmit={save} disabled={Object.keys(edits).every((field) => field === "reason")}>
      <Field label="Name" value={edits.name ?? player.name} onInput={(name) => edit({ name })} required />
      <Checkbox checked={edits.name_locked ?? account.name_locked} onChange={(name_locked) => edit({ name_locked })}>
        Lock the name, so that the player cannot change it
      </Checkbox>
      <Field
        label="Picture"
        type="url"
        placeholder="https://…"
        hint="Empty the field to remove the picture."
        value={edits.picture ?? player.picture ?? ""}
        onInput={(picture) => edit({ picture })}
      />
      <Checkbox
        checked={edits.picture_locked ?? account.picture_locked}
        onChange={(picture_locked) => edit({ picture_locked })}
      >
        Lock the picture
      </Checkbox>
      <ReasonField value={edits.reason ?? ""} onInput={(reason) => edit({ reason })} />
    </Form>
  );
}

const ROLES = [
  ["admin", "Admin: runs the league"],
  ["organiser", "Organiser: creates tournaments"],
] as const;

function RolesForm({ player, onSaved }: AccountFormProps) {
  const [edited, setEdited] = useState<string[] | null>(null);
  const [reason, setReason] = useState("");
  const roles = edited ?? player.roles;
  async function save() {
    onSaved(await call("SetRoles", { id: player.id, roles, reason }), "The roles are saved.");
    setEdited(null);
    setReason("");
  }
  return (
    <Form submit="Save roles" onSubmit={save} disabled={edited === null}>
      <div>
        {ROLES.map(([role, label]) => (
          <Checkbox
            key={role}
            checked={roles.includes(role)}
            onChange={(held) => setEdited(toggled(roles, role, held))}
          >
            {label}
          </Checkbox>
        ))}
      </div>
      <ReasonField value={reason} onInput={setReason} />
    </Form>
  );
}
