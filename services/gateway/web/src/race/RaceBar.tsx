import "./bar.css";
import type { Race, RaceStanding } from "../api/generated";
import { counted } from "../lib/format";
import { ClubCrest } from "./ClubCrest";
import { clubName } from "./names";

const leadOf = ({ leader }: RaceStanding) => (leader ? `${clubName(leader)} leads` : "level");

/** Both shares, as figures and as one bar. The caption is the number of games, and then `verdict`. */
export function ShareBar({ standing, verdict = leadOf(standing) }: { standing: RaceStanding; verdict?: string }) {
  return (
    <div class="race-bar">
      <div class="race-bar-clubs">
        {standing.clubs.map(({ id, share_percent }) => (
          <a key={id} href={`/club/${id}`} data-club={id}>
            <ClubCrest club={id} />
            <bdi>{clubName(id)}</bdi> <strong class="digits">{share_percent.toFixed(1)} %</strong>
          </a>
        ))}
      </div>
      <div class="race-bar-track">
        {standing.clubs.map(({ id, share_percent }) => (
          <span key={id} data-club={id} style={{ width: `${share_percent}%` }} />
        ))}
      </div>
      <p class="fine centred">
        {counted(standing.games, "game")} · {verdict}
      </p>
    </div>
  );
}

export function RaceBar({ race }: { race: Race }) {
  const closed = race.status === "closed";
  return (
    <>
      <ShareBar standing={race} verdict={closed && race.winner ? "final" : undefined} />
      {race.doubled && (
        <div class="banner accent">
          <p>
            <strong>Banner Week:</strong> wins and draws score double.
          </p>
        </div>
      )}
      {race.status === "none" && <p class="fine centred">The race starts with the first season.</p>}
      {race.status === "planned" && <p class="fine centred">The race starts at Block 0.</p>}
      {race.status === "closing" && <p class="fine centred">The race has closed. Its last games are being counted.</p>}
      {closed && !race.winner && <p class="centred">The race has closed exactly level, without a winner.</p>}
      {closed && race.winner && <Banner club={race.winner} deed="has won the race." />}
      {!closed && race.defender && <Banner club={race.defender} deed="defends its banner, and leads 1–0." />}
    </>
  );
}

function Banner({ club, deed }: { club: string; deed: string }) {
  return (
    <div class="club-banner" data-club={club}>
      <ClubCrest club={club} />
      <p>
        <strong>
          <bdi>{clubName(club)}</bdi>
        </strong>{" "}
        {deed}
      </p>
    </div>
  );
}
