import { ensureSignedIn, myId } from "../account/session";
import type { LookingPlayer, RoomGame } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { usePolling } from "../api/usePolling";
import { nameOf } from "../players/directory";
import { PlayerLink } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";
import { myDuels, thenRefresh } from "./myDuels";
import { describeSetup, type Setup } from "./platforms";

const PAGE_SIZE = 12;

export function LookingList({ game, setup }: { game: RoomGame; setup: Setup }) {
  const paging = usePaging();
  const request = { game: game.id, ...setup, page_size: PAGE_SIZE, page_token: paging.token };
  const answer = useQuery("ListLookingPlayers", request, ["lobby", "duels"]);
  usePolling(answer);
  return (
    <section class="card stack" aria-labelledby="duel-looking">
      <div class="row spread">
        <h2 id="duel-looking">Looking to play</h2>
        <a href={`/fixtures?game=${game.id}`}>Schedule a match</a>
      </div>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 ? (
              <Empty icon="person" title="Nobody is looking to play">
                <p>Switch it on above, and others can invite you.</p>
              </Empty>
            ) : (
              <ul class="list duel-players">
                {items.map((player) => (
                  <Row key={player.player_id} game={game} setup={setup} player={player} />
                ))}
              </ul>
            )}
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Row({ game, setup, player }: { game: RoomGame; setup: Setup; player: LookingPlayer }) {
  const { player_id: to, online, can_meet } = player;
  const name = nameOf(to) ?? "";
  const own = to === myId.value;
  const invited = myDuels.data.value?.invites.some((each) => each.game === game.id && each.to?.player_id === to);
  async function invite() {
    if (!(await ensureSignedIn(`Play ${game.name}`))) return;
    await thenRefresh(call("CreateDuelInvite", { to, game: game.id, ...setup }));
  }
  return (
    <li>
      <div class="grow">
        <PlayerLink id={to} />
        <p class="fine">
          <span class={online ? "good" : undefined}>{online ? "Online" : "Away"}</span> ·{" "}
          {describeSetup(game.id, player)}
          {!own && !can_meet && " · cannot meet your platform"}
        </p>
      </div>
      {own && <span class="badge">You</span>}
      {!own && can_meet && (
        <>
          <a class="button small" href={`/fixtures?game=${game.id}&to=${to}`} aria-label={`Schedule with ${name}`}>
            Schedule
          </a>
          <ActionButton
            look={online ? "small primary" : "small"}
            label={`${invited ? "Invited" : "Invite"} ${name}`}
            disabled={invited}
            action={invite}
          >
            {invited ? "Invited" : "Invite"}
          </ActionButton>
        </>
      )}
    </li>
  );
}
