import { useState } from "preact/hooks";
import type { Account } from "../api/generated";
import { useQuery } from "../api/query";
import { capitalised } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { useNameSearch } from "../players/useNameSearch";
import { Choice, Field } from "../ui/forms";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";

const FILTERS = [
  ["all", "All"],
  ["member", "Members"],
  ["admin", "Admins"],
  ["organiser", "Organisers"],
  ["suspended", "Suspended"],
] as const;

export function AccountList() {
  const [typed, setTyped] = useState("");
  const [filter, setFilter] = useState<(typeof FILTERS)[number][0]>("all");
  const query = useNameSearch(typed);
  const paging = usePaging(`${filter} ${query}`);
  const answer = useQuery("ListAccounts", {
    query,
    role: filter === "admin" || filter === "organiser" ? filter : undefined,
    member: filter === "member",
    suspended: filter === "suspended",
    page_size: 20,
    page_token: paging.token,
  });
  return (
    <section class="card stack" aria-label="Players">
      <Field label="Find a player" type="search" placeholder="Name or npub" value={typed} onInput={setTyped} />
      <Choice label="Show" value={filter} options={FILTERS} onChange={setFilter} />
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <Empty icon="search" title="Nobody matches" />}
            <ul class="list">
              {items.map((account) => (
                <AccountRow key={account.player?.id} account={account} />
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function AccountRow({ account }: { account: Account }) {
  const { player } = account;
  if (!player) return null;
  return (
    <li>
      <div class="row grow">
        <PlayerLink id={player.id} player={player} />
        {player.roles.map((role) => (
          <span key={role} class="badge accent">
            {capitalised(role)}
          </span>
        ))}
        {player.member && !player.roles.includes("admin") && <span class="badge">Member</span>}
        {account.suspension && <span class="badge negative">Suspended</span>}
        {(account.name_locked || account.picture_locked) && <span class="badge">Locked</span>}
      </div>
      <a class="button small" href={`/admin/players/${player.id}`} aria-label={`Manage ${player.name}`}>
        Manage
      </a>
    </li>
  );
}
