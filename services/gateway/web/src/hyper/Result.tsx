import { isAdmin } from "../account/session";
import type { Match } from "../api/generated";
import { useQuery } from "../api/query";
import { RulingNote } from "../disputes/RulingNote";
import { counted } from "../lib/format";
import { isPractice, tournamentOf } from "../match/kinds";
import type { LiveMatch } from "../match/liveMatch";
import { reasonOf, verdictFor } from "../match/outcome";
import { Ruling } from "../match/Ruling";
import { RatingDelta } from "../match/SideStrip";
import { startPractice } from "../practice/practice";
import { EndLines } from "../rated/EndLines";
import { ActionButton } from "../ui/buttons";
import { Emblem, factionName } from "./factions";
import { Occupant } from "./Seats";
import { millions, type View } from "./view";

export function Result({ live, match, seat }: { live: LiveMatch; match: Match; seat: number | null }) {
  const { seats } = match.view as View;
  const recorded = match.status === "finished" && !isPractice(match);
  const about = recorded ? { id: match.id } : null;
  const effects = useQuery("GetMatchEffects", about, [`match:${match.id}`, "ratings"]).data;
  const changes = useQuery("ListMatchRatings", about, [`match:${match.id}`, "ratings"]).data?.items;
  const ranked = match.sides.map((side, index) => ({ ...side, index })).sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const won = seat !== null && verdictFor(match, seat) === "won";
  const place = seat === null ? null : match.sides[seat]?.place;
  return (
    <section class="stack" aria-label="Result">
      <div class={won ? "ending won" : "ending"} role="status">
        <h2>{won ? "You won" : place ? `You took place ${place}` : match.status === "void" ? "Void" : "Game over"}</h2>
        <p>{reasonOf(match, (side) => factionName(seats[side]?.faction))}</p>
      </div>
      {match.status === "finished" && (
        <ol class="hyper-places" aria-label="Places">
          {ranked.map(({ index, place, player_ids: [id], loot_sats, forfeit }) => {
            const points = effects?.points.find((each) => each.player_id === id)?.points;
            const change = changes?.find((each) => each.player_id === id);
            return (
              <li key={index} class="row">
                <strong class="digits">{place}.</strong>
                <Emblem faction={seats[index]?.faction} />
                <Occupant match={match} seat={index} />
                <span class="fine grow">{forfeit ? "forfeited" : `${millions(loot_sats)} looted`}</span>
                {points !== undefined && <span class="badge accent">{counted(points, "point")}</span>}
                {change && <RatingDelta change={change} />}
              </li>
            );
          })}
        </ol>
      )}
      {match.ruling && <RulingNote ruling={match.ruling} />}
      {recorded && <EndLines match={match} effects={effects} />}
      <div class="button-row">
        {isPractice(match) && seat !== null ? (
          <ActionButton look="primary" icon="repeat" action={() => startPractice(match.game)}>
            Play again
          </ActionButton>
        ) : (
          !tournamentOf(match) && (
            <a class="button primary" href={`/${match.game}`}>
              Find a table
            </a>
          )
        )}
        {isAdmin.value && match.status !== "aborted" && !isPractice(match) && <Ruling live={live} match={match} />}
      </div>
    </section>
  );
}
