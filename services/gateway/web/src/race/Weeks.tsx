import type { Race, RaceStanding } from "../api/generated";
import { ClubCrest } from "./ClubCrest";
import { CLUBS, clubName } from "./names";

const MOST_LABELS = 13;

const pointsOf = ({ clubs }: RaceStanding) =>
  clubs.map(({ id, points }) => `${clubName(id)} ${points.toFixed(2)}`).join(", ");

/** Each week's points: one club's above the line, the other's below. */
export function Weeks({ race }: { race: Race }) {
  const most = Math.max(1, ...race.weeks.flatMap(({ clubs }) => clubs.map(({ points }) => points)));
  const labelEvery = Math.ceil(race.last_week / MOST_LABELS);
  const numbers = Array.from({ length: race.last_week }, (_, index) => index + 1);
  return (
    <section class="card stack" aria-label="Week by week">
      <h2>Week by week</h2>
      <div class="race-weeks" role="img" aria-label="Each club's points in each week. The table below has the figures.">
        <div class="race-week">
          {CLUBS.map((club) => (
            <ClubCrest key={club} club={club} />
          ))}
        </div>
        {numbers.map((number) => {
          const week = race.weeks[number - 1];
          return (
            <div
              key={number}
              class="race-week"
              data-now={number === race.week || undefined}
              title={week && `Week ${number}: ${pointsOf(week)}`}
            >
              {CLUBS.map((club, index) => (
                <div key={club} data-club={club}>
                  <span style={{ height: `${(100 * (week?.clubs[index]?.points ?? 0)) / most}%` }} />
                </div>
              ))}
              <span class="fine">{(number - 1) % labelEvery === 0 && number}</span>
              {number === race.double_week && <strong>×2</strong>}
            </div>
          );
        })}
      </div>
      <details>
        <summary class="fine">The figures</summary>
        <table class="table race-figures">
          <thead>
            <tr>
              <th>Week</th>
              <th class="number">Games</th>
              {CLUBS.map((club) => (
                <th key={club} class="number">
                  {clubName(club)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {race.weeks.map((week, index) => (
              <tr key={numbers[index]}>
                <td>{index + 1}</td>
                <td class="number">{week.games}</td>
                {week.clubs.map(({ id, points }) => (
                  <td key={id} class="number">
                    {points.toFixed(2)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}
