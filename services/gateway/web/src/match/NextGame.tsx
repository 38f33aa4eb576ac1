import { myId } from "../account/session";
import { myMatches } from "../activity/activity";
import type { Match } from "../api/generated";
import { gameName } from "../app/league";
import { byUrgency, isTurnOf } from "../my-games/order";
import { isCorrespondence } from "./kinds";

/** Leads on to the correspondence game in which the player's move is most urgent. */
export function NextGame({ after }: { after: Match }) {
  const due = myMatches.data.value?.items.filter(
    (match) => match.id !== after.id && isCorrespondence(match) && isTurnOf(match, myId.value),
  );
  const [next] = byUrgency(due ?? [], myId.value);
  if (!next) return null;
  return (
    <a class="button primary" href={`/match/${next.id}`}>
      Next game: {gameName(next.game)}
    </a>
  );
}
