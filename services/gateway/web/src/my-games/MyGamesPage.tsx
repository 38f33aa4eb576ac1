import { actorId, identifying } from "../account/session";
import { myMatches } from "../activity/activity";
import type { Match } from "../api/generated";
import { useTitle } from "../app/useTitle";
import { myRooms } from "../rooms/myRooms";
import { RoomList } from "../rooms/RoomRow";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Missing } from "../ui/states";
import { Challenges } from "./Challenges";
import { GameCard } from "./GameCard";
import { byUrgency, isTurnOf } from "./order";

/** Each board follows its match, and a socket may follow 50. */
const PAGE_SIZE = 24;

const GROUPS = ["Your move", "Their move", "Practice"] as const;

const groupOf = (match: Match) => GROUPS[match.kind === "practice" ? 2 : isTurnOf(match, actorId.value) ? 0 : 1];

export function MyGamesPage() {
  useTitle("Your games");
  const matches = actorId.value || identifying.value ? myMatches.data.value?.items : [];
  const rooms = myRooms.data.value?.items ?? [];
  return (
    <div class="page">
      <h1>Your games</h1>
      <Challenges direction="received" />
      {rooms.length > 0 && (
        <section class="stack" aria-label="Match rooms">
          <h2 class="row">
            Match rooms <span class="badge">{rooms.length}</span>
          </h2>
          <RoomList rooms={rooms} />
        </section>
      )}
      {!matches ? (
        <Missing problem={myMatches.problem.value} />
      ) : matches.length + rooms.length > 0 ? (
        <Boards matches={matches} />
      ) : (
        <div class="card">
          <Empty icon="board" title="You have no game running">
            <a class="button primary" href="/">
              Find a game
            </a>
          </Empty>
        </div>
      )}
      <Challenges direction="sent" />
    </div>
  );
}

function Boards({ matches }: { matches: Match[] }) {
  const paging = usePaging(String(Math.ceil(matches.length / PAGE_SIZE)));
  const sorted = byUrgency(matches, actorId.value);
  const membersOf = (group: string) => sorted.filter((match) => groupOf(match) === group);
  const end = Number(paging.token) + PAGE_SIZE;
  const shown = GROUPS.flatMap(membersOf).slice(end - PAGE_SIZE, end);
  return (
    <>
      {[...new Set(shown.map(groupOf))].map((group) => (
        <section key={group} class="stack" aria-label={group}>
          <h2 class="row">
            {group} <span class="badge">{membersOf(group).length}</span>
          </h2>
          <ul class="mini-matches">
            {shown
              .filter((match) => groupOf(match) === group)
              .map((match) => (
                <GameCard key={match.id} listed={match} />
              ))}
          </ul>
        </section>
      ))}
      <Pager paging={paging} next={end < matches.length ? String(end) : ""} />
    </>
  );
}
