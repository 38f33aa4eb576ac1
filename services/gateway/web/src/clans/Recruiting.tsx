import { useState } from "preact/hooks";
import type { ClanApproach } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { PlayerLink } from "../players/PlayerName";
import { useNameSearch } from "../players/useNameSearch";
import { ActionButton } from "../ui/buttons";
import { Field } from "../ui/forms";
import { Loaded } from "../ui/states";
import { PlayerClan } from "./ClanLink";
import type { ClanProps } from "./ClanPage";
import { ALL } from "./own";

const MOST_FOUND = 6;

/** The leaders' list of open requests and invitations, and their search for players to invite. */
export function Recruiting({ clan, detail, onChange }: ClanProps) {
  const open = useQuery("ListClanApproaches", { clan_id: clan.id, page_size: ALL }, ["me", "clan-approaches"]);
  const [typed, setTyped] = useState("");
  const query = useNameSearch(typed);
  const found = useQuery("ListPlayers", query ? { query, page_size: MOST_FOUND } : null);
  function onDone() {
    open.refresh();
    onChange();
  }
  async function invite(player_id: string) {
    await call("InviteToClan", { id: clan.id, player_id });
    setTyped("");
    onDone();
  }
  return (
    <section class="card stack" aria-labelledby="recruiting">
      <h2 id="recruiting">Recruiting</h2>
      <Field label="Invite a player" type="search" placeholder="Name or npub" value={typed} onInput={setTyped} />
      {query && typed && (
        <Loaded answer={found}>
          {({ items }) => (
            <ul class="list" aria-label="Players found">
              {items.length === 0 && <li class="quiet">Nobody has such a name.</li>}
              {items.map((player) => (
                <li key={player.id}>
                  <div class="row grow">
                    <PlayerLink id={player.id} player={player} />
                    <PlayerClan playerId={player.id} tagOnly />
                  </div>
                  {detail.members.some((member) => member.player_id === player.id) ? (
                    <span class="fine">In the clan</span>
                  ) : (
                    <ActionButton look="small primary" label={`Invite ${player.name}`} action={() => invite(player.id)}>
                      Invite
                    </ActionButton>
                  )}
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      )}
      <Loaded answer={open}>
        {({ items }) =>
          items.length === 0 ? (
            <p class="fine">No request or invitation is open.</p>
          ) : (
            <ul class="list clan-rows" aria-label="Requests and invitations">
              {items.map((approach) => (
                <OpenRow key={approach.player_id} approach={approach} onDone={onDone} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </section>
  );
}

function OpenRow({ approach, onDone }: { approach: ClanApproach; onDone(): void }) {
  const who = { id: approach.clan_id, player_id: approach.player_id };
  const asks = approach.kind === "request";
  return (
    <li>
      <div class="row grow">
        <PlayerLink id={approach.player_id} />
        <span class="fine">{asks ? "asks to join" : "is invited"}</span>
      </div>
      <div class="row">
        <ActionButton
          look="small"
          action={() => call(asks ? "DeclineRequestToJoinClan" : "WithdrawClanInvitation", who).then(onDone)}
        >
          {asks ? "Decline" : "Withdraw"}
        </ActionButton>
        {asks && (
          <ActionButton look="small primary" action={() => call("ApproveRequestToJoinClan", who).then(onDone)}>
            Approve
          </ActionButton>
        )}
      </div>
    </li>
  );
}
