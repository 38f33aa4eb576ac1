import { useState } from "preact/hooks";
import type { Tournament } from "../api/generated";
import { useNow } from "../api/time";
import { GamePicture } from "../previews/GamePicture";
import { IconButton } from "../ui/buttons";
import { Loaded } from "../ui/states";
import { useAll } from "./data";
import { tournamentHref } from "./status";
import { type Day, daysOfMonth, timeOfDay } from "./times";

/** A month by the visitor's own days. On a phone it is a list of those on which something starts. */
export function Calendar({ game }: { game: string }) {
  const [ahead, setAhead] = useState(0);
  const now = useNow(60_000);
  const days = daysOfMonth(now, ahead);
  const span = { from_ms: days[0]?.date.getTime(), until_ms: days.at(-1)?.untilMs };
  const answer = useAll("ListTournaments", { game, ...span }, ["tournaments"]);
  return (
    <section class="card stack" aria-label="Calendar">
      <div class="row">
        <h2 class="grow">{days[0]?.date.toLocaleDateString(undefined, { month: "long", year: "numeric" })}</h2>
        {ahead !== 0 && (
          <button type="button" class="button small" onClick={() => setAhead(0)}>
            Today
          </button>
        )}
        <IconButton icon="back" label="Previous month" onClick={() => setAhead(ahead - 1)} />
        <IconButton icon="forward" label="Next month" onClick={() => setAhead(ahead + 1)} />
      </div>
      <Loaded answer={answer}>
        {({ items }) => (
          <>
            <ol class="calendar">
              {days.map((day) => (
                <Cell key={day.untilMs} day={day} now={now} all={items} />
              ))}
            </ol>
            {items.length === 0 && <p class="quiet">Nothing starts in this month.</p>}
          </>
        )}
      </Loaded>
    </section>
  );
}

function Cell({ day: { date, untilMs }, now, all }: { day: Day; now: number; all: Tournament[] }) {
  const holds = (ms: number) => date.getTime() <= ms && ms < untilMs;
  const starting = all.filter(({ starts_ms }) => holds(starts_ms));
  return (
    <li
      class={starting.length > 0 ? undefined : "wide-only"}
      style={{ gridColumn: String(date.getDay() || 7) }}
      aria-current={holds(now) ? "date" : undefined}
    >
      <span class="fine">{date.toLocaleDateString(undefined, { weekday: "short", day: "numeric" })}</span>
      {starting.map((each) => (
        <a key={each.id} class={each.status} href={tournamentHref(each)} title={each.plan?.name}>
          <GamePicture game={each.plan?.game ?? ""} />
          <span>
            <span class="digits">{timeOfDay(each.starts_ms)}</span> <bdi>{each.plan?.name}</bdi>
          </span>
        </a>
      ))}
    </li>
  );
}
