import { useId, useState } from "preact/hooks";
import { ReasonField } from "../admin/ReasonField";
import type { Clan, ClanMember, ModerateClanRequest } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { capitalised } from "../lib/format";
import { nameOf } from "../players/directory";
import { Checkbox, Field, Form } from "../ui/forms";
import { Loaded } from "../ui/states";
import { toast } from "../ui/toasts";
import { ClanLink } from "./ClanLink";
import { ClanSearch } from "./ClanSearch";
import { clans } from "./directory";

const FIELDS = ["name", "tag", "description"] as const;

export function ClanDesk() {
  const [disbanded, setDisbanded] = useState(false);
  return (
    <section class="card stack" aria-label="Clans">
      <Checkbox checked={disbanded} onChange={setDisbanded}>
        Show disbanded clans instead
      </Checkbox>
      <ClanSearch
        disbanded={disbanded}
        beside={(clan) => (
          <>
            {clan.locked.length > 0 && <span class="badge">Locked</span>}
            <a class="button small" href={`/admin/clans/${clan.id}`} aria-label={`Manage ${clan.name}`}>
              Manage
            </a>
          </>
        )}
      />
    </section>
  );
}

export function ManageClan({ id }: { id: string }) {
  const answer = useQuery("GetClan", { id }, [`clan:${id}`]);
  return (
    <Loaded answer={answer}>
      {(detail) =>
        detail.clan && (
          <section class="card stack">
            <h2>
              <ClanLink id={id} clan={detail.clan} />
            </h2>
            <ModerationForm
              key={id}
              clan={detail.clan}
              members={detail.members}
              onSaved={(clan) => answer.set({ ...detail, clan })}
            />
          </section>
        )
      }
    </Loaded>
  );
}

function ModerationForm({ clan, members, onSaved }: { clan: Clan; members: ClanMember[]; onSaved(clan: Clan): void }) {
  const [edits, setEdits] = useState<ModerateClanRequest>({});
  const edit = (change: ModerateClanRequest) => setEdits((earlier) => ({ ...earlier, ...change }));
  const ownerField = useId();
  async function save() {
    const saved = await call("ModerateClan", { ...edits, id: clan.id });
    clans.remember(saved);
    onSaved(saved);
    setEdits({});
    toast("The clan is saved.");
  }
  return (
    <Form submit="Save clan" onSubmit={save} disabled={Object.keys(edits).every((field) => field === "reason")}>
      {FIELDS.map((field) => (
        <div key={field}>
          <Field
            label={capitalised(field)}
            value={edits[field] ?? clan[field]}
            required={field !== "description"}
            onInput={(text) => edit({ [field]: text })}
          />
          <Checkbox
            checked={edits[`${field}_locked`] ?? clan.locked.includes(field)}
            onChange={(locked) => edit({ [`${field}_locked`]: locked })}
          >
            Lock the {field}
          </Checkbox>
        </div>
      ))}
      {members.length > 1 && (
        <div class="field">
          <label for={ownerField}>Owner</label>
          <select
            id={ownerField}
            class="input"
            value={edits.owner_id ?? clan.owner_id ?? ""}
            onChange={(event) => edit({ owner_id: event.currentTarget.value })}
          >
            {members.map(({ player_id }) => (
              <option key={player_id} value={player_id}>
                {nameOf(player_id) ?? "…"}
              </option>
            ))}
          </select>
          <p class="fine">For a clan whose owner is gone or suspended. The owner so far becomes a captain.</p>
        </div>
      )}
      <ReasonField value={edits.reason ?? ""} onInput={(reason) => edit({ reason })} />
    </Form>
  );
}
