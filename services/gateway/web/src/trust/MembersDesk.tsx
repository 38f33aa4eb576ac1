import { useState } from "preact/hooks";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { showPublicKey } from "../nostr/keys";
import { PlayerLink } from "../players/PlayerName";
import { PlayerSearch } from "../players/PlayerSearch";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Pager, usePaging } from "../ui/paging";
import { Loaded, RuleLink } from "../ui/states";
import { Ago } from "../ui/time";
import { orToast, toast } from "../ui/toasts";
import { MemberImport } from "./MemberImport";
import { MemberLinks } from "./MemberLinks";

export function MembersDesk() {
  return (
    <>
      <Members />
      <MemberLinks />
      <MemberImport />
      <Awaited />
    </>
  );
}

function Members() {
  const paging = usePaging();
  const request = { member: true, page_size: 10, page_token: paging.token };
  const answer = useQuery("ListPlayers", request, ["league", "members"]);
  const [adding, setAdding] = useState(false);
  function add(id: string) {
    setAdding(false);
    void orToast(async () => {
      const { player } = await call("SetMembership", { id, member: true });
      toast(`${player?.name} is a member.`);
    });
  }
  return (
    <section class="card stack" aria-labelledby="members">
      <div class="row spread">
        <h2 id="members">Members</h2>
        <button type="button" class="button small" onClick={() => setAdding(true)}>
          Add a member
        </button>
      </div>
      <p class="quiet">
        Members can play rated at once, and everyone else earns trust through them. <RuleLink rule="trust.sources" />
      </p>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            <ul class="list">
              {items.map((player) => (
                <li key={player.id}>
                  <div class="row grow">
                    <PlayerLink id={player.id} player={player} />
                    {player.roles.includes("admin") && <span class="badge accent">Admin</span>}
                  </div>
                  <a class="button small" href={`/admin/players/${player.id}`} aria-label={`Manage ${player.name}`}>
                    Manage
                  </a>
                </li>
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
      {adding && (
        <Dialog title="Add a member" onClose={() => setAdding(false)}>
          <PlayerSearch label="Their name" others onPick={add} />
        </Dialog>
      )}
    </section>
  );
}

function Awaited() {
  const paging = usePaging();
  const { data } = useQuery("ListAwaitedMembers", { page_size: 10, page_token: paging.token }, ["league", "members"]);
  if (!data || (data.items.length === 0 && !paging.token)) return null;
  return (
    <section class="card stack" aria-labelledby="awaited">
      <h2 id="awaited">Not signed in yet</h2>
      <p class="quiet">These keys are members from their first sign-in.</p>
      <ul class="list">
        {data.items.map(({ id, since_ms }) => {
          const npub = showPublicKey(id);
          return (
            <li key={id}>
              <div class="row grow">
                <code title={npub}>{`${npub.slice(0, 12)}…${npub.slice(-6)}`}</code>
                <span class="fine">
                  added <Ago ms={since_ms} />
                </span>
              </div>
              <ActionButton look="small" action={() => call("RemoveAwaitedMember", { id })}>
                Remove
              </ActionButton>
            </li>
          );
        })}
      </ul>
      <Pager paging={paging} next={data.next_page_token} />
    </section>
  );
}
