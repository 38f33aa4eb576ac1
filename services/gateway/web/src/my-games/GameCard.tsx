import { useEffect } from "preact/hooks";
import { actorId } from "../account/session";
import { isLive, myMatches } from "../activity/activity";
import type { Match } from "../api/generated";
import { describeMode, gameName } from "../app/league";
import { kindOf } from "../match/kinds";
import { seatOf, useLiveMatch } from "../match/liveMatch";
import { Opposition } from "../match/SideName";
import { MiniBoard } from "../previews/MiniBoard";
import { Countdown } from "../ui/time";
import { isTurnOf } from "./order";

export function GameCard({ listed }: { listed: Match }) {
  const match = useLiveMatch(listed.id).match.value ?? listed;
  const outdated = match.turn !== listed.turn;
  // No hint tells of a move in a live game, and the card may have to change its place.
  useEffect(() => {
    if (outdated) myMatches.refresh();
  }, [outdated]);
  const practice = match.kind === "practice";
  const due = !practice && isTurnOf(match, actorId.value);
  const deadline = practice ? null : match.clock?.deadline_ms;
  return (
    <li>
      <a class={due ? "mini-match due" : "mini-match"} href={`/match/${match.id}`}>
        <MiniBoard match={match} />
        <span class="mini-side">
          <Opposition match={match} side={seatOf(match, actorId.value)} />
          {deadline && (
            <span class={due ? "badge accent" : "badge"}>
              <Countdown to={deadline} />
            </span>
          )}
        </span>
        <span class="mini-caption">
          {!practice && `${kindOf(match)} · `}
          {isLive(match) ? describeMode(match) : gameName(match.game)}
        </span>
      </a>
    </li>
  );
}
