import type { Match } from "../api/generated";
import { PlayerLink } from "../players/PlayerName";
import { TERRITORIES } from "./atlas";
import { Emblem, factionName } from "./factions";
import { fiat, landOf, millions, total, type View } from "./view";

export function Occupant({ match, seat }: { match: Match; seat: number }) {
  const id = match.sides[seat]?.player_ids[0];
  return id ? <PlayerLink id={id} /> : <span>Bot</span>;
}

export function Seats({ match, view, running }: { match: Match; view: View; running: boolean }) {
  return (
    <ol class="hyper-seats" aria-label="Seats">
      {view.seats.map((seat, index) => {
        const land = TERRITORIES.filter(({ id }) => landOf(view, id).owner === index);
        const figures = {
          Banks: land.filter(({ bank }) => bank).length,
          Land: land.length,
          Units: land.reduce((sum, { id }) => sum + total(landOf(view, id).units), 0),
          Fiat: fiat(seat.fiat),
          Sats: millions(seat.sats),
          Cards: seat.cards,
        };
        return (
          <li key={seat.faction} data-faction={seat.faction} aria-current={running && index === view.turn}>
            <div class="row">
              <Emblem faction={seat.faction} />
              <Occupant match={match} seat={index} />
              <span class="fine grow">
                {factionName(seat.faction)}
                {view.teams && ` · Team ${1 + (index % 2)}`}
              </span>
              {seat.forfeited ? (
                <span class="badge negative">Forfeited</span>
              ) : seat.eliminated ? (
                <span class="badge">Eliminated</span>
              ) : (
                seat.timeouts > 0 && (
                  <span class="badge negative">
                    Timeout {seat.timeouts} of {view.most_timeouts}
                  </span>
                )
              )}
            </div>
            {land.length > 0 && (
              <dl class="digits">
                {Object.entries(figures).map(([name, value]) => (
                  <div key={name}>
                    <dt>{name}</dt>
                    <dd>{value}</dd>
                  </div>
                ))}
              </dl>
            )}
          </li>
        );
      })}
    </ol>
  );
}
