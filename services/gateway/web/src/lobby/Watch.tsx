import { useRef } from "preact/hooks";
import type { ListMatchesResponse, Match } from "../api/generated";
import { type Answer, useQuery } from "../api/query";
import { usePolling } from "../api/usePolling";
import { describeMode, findGame, isOffered, modeName } from "../app/league";
import { ClockFace } from "../match/ClockFace";
import { kindOf } from "../match/kinds";
import { useLiveMatch } from "../match/liveMatch";
import { SideName } from "../match/SideName";
import { MiniBoard } from "../previews/MiniBoard";
import { isUnderWay } from "../rooms/myRooms";
import { RoomList } from "../rooms/RoomRow";
import { Empty, Loaded } from "../ui/states";

const MOST_BOARDS = 6;
const MOST_ROOMS = 4;

/** Live games first, and the newest of each game before the second of any. */
function worthWatching(matches: Match[]): Match[] {
  const rank = (match: Match) =>
    matches.filter((each) => each.game === match.game && each.live === match.live).indexOf(match);
  return matches.toSorted((a, b) => Number(b.live) - Number(a.live) || rank(a) - rank(b));
}

export function Watch({ answer }: { answer: Answer<ListMatchesResponse> }) {
  const shown = useRef<Match[]>([]);
  const offered = answer.data?.items.filter((match) => isOffered(match.game)) ?? [];
  const running = worthWatching(offered.filter((match) => match.refereed));
  const open = useQuery("ListRooms", running.length < offered.length ? { page_size: 200 } : null, ["lobby", "matches"]);
  usePolling(open);
  const rooms = (open.data?.items ?? [])
    .filter((room) => isUnderWay(room) && isOffered(room.game))
    .toSorted((a, b) => b.opened_ms - a.opened_ms)
    .slice(0, MOST_ROOMS);
  // A board keeps its place while its game runs, however many others start.
  const fresh = running.filter((match) => !shown.current.some((each) => each.id === match.id));
  const kept = shown.current.flatMap((old) => running.find((match) => match.id === old.id) ?? fresh.shift() ?? []);
  shown.current = [...kept, ...fresh].slice(0, MOST_BOARDS);
  return (
    <section class="stack" aria-labelledby="watch">
      <h2 id="watch">Watch</h2>
      <Loaded answer={answer}>
        {() =>
          offered.length === 0 ? (
            <div class="card">
              <Empty icon="board" title="No game is running">
                <p>Start one, and it will show here for everyone.</p>
              </Empty>
            </div>
          ) : (
            <ul class="mini-matches">
              {shown.current.map((match) => (
                <MiniMatch key={match.id} listed={match} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {rooms.length > 0 && <RoomList rooms={rooms} />}
    </section>
  );
}

function MiniMatch({ listed }: { listed: Match }) {
  const match = useLiveMatch(listed.id).match.value ?? listed;
  const crowded = match.sides.length > 2;
  const line = (side: number) => (
    <span class="mini-side">
      <SideName match={match} side={side} />
      {match.live && !findGame(match.game)?.real_time && <ClockFace match={match} side={side} />}
    </span>
  );
  return (
    <li>
      <a class="mini-match" href={`/match/${match.id}`} title={`${describeMode(match)} · ${kindOf(match)}`}>
        {crowded ? <span class="mini-side">Table of {match.sides.length}</span> : line(1)}
        <MiniBoard match={match} />
        {line(crowded ? (match.turn ?? 0) : 0)}
        <span class="mini-caption">
          {kindOf(match)} · {modeName(match.game, match.mode)}
        </span>
      </a>
    </li>
  );
}
