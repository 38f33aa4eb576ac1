import { myId } from "../account/session";
import type { Player } from "../api/generated";
import { useQuery } from "../api/query";
import { usePolling } from "../api/usePolling";
import { offeredGames } from "../app/league";
import { openChallenge } from "../invites/actions";
import { PlayerLink } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Pager, usePaging } from "../ui/paging";
import { Loaded } from "../ui/states";

/** A live invite would lapse before someone who is away saw it, so they are offered a game by correspondence. */
function invite({ id, online }: Player): Promise<void> {
  const mode = online ? undefined : offeredGames.value?.[0]?.modes.find((each) => !each.live)?.id;
  return openChallenge({ to: id, mode, kind: "casual" });
}

/** The members, those who are online first. */
export function MembersToMeet({ played }: { played: string[] }) {
  const paging = usePaging();
  const request = { member: true, page_size: 8, page_token: paging.token };
  const answer = useQuery("ListPlayers", request, ["league", "members"]);
  const here = useQuery("ListPlayers", { member: true, online: true, page_size: 8 });
  usePolling(here);
  const online = here.data?.items ?? [];
  const away = (members: Player[]) => members.filter(({ id }) => !online.some((each) => each.id === id));
  return (
    <>
      <h3>Members</h3>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <p class="quiet">The league has no members yet.</p>}
            <ul class="list">
              {(paging.token ? items : [...online, ...away(items)]).map((player) => (
                <li key={player.id}>
                  <div class="row grow">
                    <PlayerLink id={player.id} player={player} />
                    {player.online && <span class="badge positive">Online</span>}
                    {played.includes(player.id) && <span class="badge">Played</span>}
                  </div>
                  {player.id !== myId.value && (
                    <ActionButton look="small" label={`Invite ${player.name}`} action={() => invite(player)}>
                      Invite
                    </ActionButton>
                  )}
                </li>
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </>
  );
}
