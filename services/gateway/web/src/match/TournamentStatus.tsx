import type { Match } from "../api/generated";
import { sideName } from "../app/league";
import { RuleLink } from "../ui/states";

/** A pause, and what missing the first move would mean. */
export function TournamentStatus({ match, seat }: { match: Match; seat: number | null }) {
  const terms = match.tournament;
  if (!terms || match.turn === null) return null;
  if (terms.paused) {
    return (
      <p class="banner" role="status">
        The tournament is paused, and the time for this move stands still.
      </p>
    );
  }
  if (match.clock?.running_side !== null) return null;
  const mine = match.turn === seat;
  const mover = sideName(match.game, match.turn);
  const rule = <RuleLink rule={terms.restart_once ? "tournament.board-restart" : "tournament.first-move"} />;
  if (terms.restarted) {
    return (
      <div class="banner accent" role="status">
        <p>
          {mine ? "You" : mover} missed the first move, so the game has restarted. Another miss forfeits it. {rule}
        </p>
      </div>
    );
  }
  return (
    <p class="fine centred">
      {terms.restart_once ? "A missed first move restarts the game once." : "A missed first move forfeits."} {rule}
    </p>
  );
}
