import "../previews/previews.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Match, TeamBoard, TeamMatch } from "../api/generated";
import { useQuery } from "../api/query";
import { sideName } from "../app/league";
import { Emblem } from "../clans/ClanLink";
import { clans } from "../clans/directory";
import { ClockFace } from "../match/ClockFace";
import { firstMoveDeadline } from "../match/clock";
import { useLiveMatch } from "../match/liveMatch";
import { reasonOf } from "../match/outcome";
import { PlayerName } from "../players/PlayerName";
import { MiniBoard } from "../previews/MiniBoard";
import { Countdown } from "../ui/time";
import { pointsText } from "./teamMatch";

interface Props {
  team: TeamMatch;
  board: TeamBoard;
}

export function Boards({ team }: { team: TeamMatch }) {
  return (
    <ul class="team-boards" aria-label="Boards">
      {team.pairings.map((board) => (
        <li key={board.number}>
          {board.match_id ? (
            <Followed team={team} board={board} id={board.match_id} />
          ) : (
            <div class="mini-match">
              <Face team={team} board={board}>
                {team.status === "playing"
                  ? "Waiting for a player's other game, or for the league"
                  : team.status === "locked"
                    ? "Not started yet"
                    : "Not played"}
              </Face>
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

function Followed({ team, board, id }: Props & { id: string }) {
  const live = useLiveMatch(id);
  // The socket tells the game. This read covers rulings.
  const fetched = useQuery("GetMatch", { id }, [`match:${id}`, "result"]).data;
  useLayoutEffect(() => fetched && live.adopt(fetched), [live, fetched]);
  const match = live.match.value;
  return (
    <a class="mini-match" href={`/match/${id}`}>
      <Face team={team} board={board} match={match}>
        {match ? <Caption match={match} /> : "…"}
      </Face>
    </a>
  );
}

function Caption({ match }: { match: Match }) {
  const nameOf = (side: number) => sideName(match.game, side);
  if (match.status !== "playing") return <>{reasonOf(match, nameOf)}</>;
  const due = firstMoveDeadline(match.clock);
  const mover = nameOf(match.turn ?? 0);
  return due === null ? (
    <>{mover} to move</>
  ) : (
    <>
      {mover} has <Countdown to={due} /> for the first move
    </>
  );
}

/** The first mover is at the bottom, as on every small board. */
function Face({ team, board, match, children }: Props & { match?: Match; children: ComponentChildren }) {
  const line = (seat: number) => {
    const side = (seat + board.first_mover) % 2;
    const clanId = team.clan_ids[side] ?? "";
    const points = board.points[side];
    return (
      <span class="mini-side">
        <Emblem id={clanId} tag={clans.get(clanId)?.tag} />
        <PlayerName id={board.player_ids[side] ?? ""} />
        <span class="fine digits">{team.sides[side]?.ratings[board.number - 1]}</span>
        {points !== undefined && (
          <strong class={points > 0 ? "team-point good" : "team-point"}>{pointsText(points)}</strong>
        )}
        {match?.status === "playing" && <ClockFace match={match} side={seat} />}
      </span>
    );
  };
  return (
    <>
      <span class="team-board-name">
        Board {board.number}
        {team.kind === "rated" && board.kind === "casual" && <span class="badge">Could not be rated</span>}
      </span>
      {line(1)}
      <MiniBoard match={match ?? { game: team.game, moves: [], view: null }} />
      {line(0)}
      <span class="mini-caption">{children}</span>
    </>
  );
}
