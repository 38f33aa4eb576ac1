import type { ComponentChildren } from "preact";
import type { Season } from "../api/generated";
import { useNow } from "../api/time";
import { DAY, grouped, HOUR, localTime } from "../lib/format";
import { Meter } from "../ui/Meter";
import { RuleLink } from "../ui/states";
import { Countdown } from "../ui/time";
import { hasSats, nextHalvingMs } from "./seasons";

const UNITS = [
  ["day", DAY, Number.POSITIVE_INFINITY],
  ["hour", HOUR, 24],
  ["minute", 60_000, 60],
  ["second", 1000, 60],
] as const;
/** Any more, and their names would not fit a phone. */
const MOST_NAMED_ERAS = 6;

/** Where the season stands: before Block 0, under way, or over. */
export function Progress({ season }: { season: Season }) {
  if (season.status === "planned") return <ToBlockZero startsMs={season.starts_ms} />;
  const running = season.status === "running";
  const mines = hasSats(season);
  const halvingMs = nextHalvingMs(season);
  return (
    <section class="card stack" aria-label="Progress">
      {(running || mines) && (
        <dl class="season-figures">
          {running && <Figure label="Week">{`${season.week} of ${season.weeks}`}</Figure>}
          {running && mines && <Figure label="Era">{`${season.era} of ${season.eras.length}`}</Figure>}
          {running && (
            <Figure label={halvingMs ? "Halving in" : "Ends in"}>
              <span title={localTime(halvingMs ?? season.ends_ms)}>
                <Countdown to={halvingMs ?? season.ends_ms} />
              </span>
            </Figure>
          )}
          {mines && <Figure label="Latest block">{grouped(season.height)}</Figure>}
          {mines && <Figure label="Sats mined">{grouped(season.mined_sats)}</Figure>}
        </dl>
      )}
      {running ? <Timeline season={season} /> : <Ending season={season} />}
    </section>
  );
}

function Figure({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt class="fine">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function ToBlockZero({ startsMs }: { startsMs: number }) {
  const leftMs = Math.max(0, startsMs - useNow(250) + 999);
  return (
    <section class="card stack block-zero" aria-label="Countdown">
      <h2>Block 0 in</h2>
      <dl class="season-figures">
        {UNITS.map(([unit, ms, wrap]) => {
          const count = Math.floor(leftMs / ms) % wrap;
          return (
            <Figure key={unit} label={count === 1 ? unit : `${unit}s`}>
              {count}
            </Figure>
          );
        })}
      </dl>
      <p class="quiet">Rated play opens on {localTime(startsMs)}.</p>
    </section>
  );
}

/** The eras side by side, filled as far as time has come. The figures above say the same in words. */
function Timeline({ season }: { season: Season }) {
  const nowMs = useNow(60_000);
  const spans = hasSats(season) ? season.eras : [season];
  return (
    <div class="season-timeline" aria-hidden="true">
      {spans.map(({ starts_ms, ends_ms }, index) => (
        <div key={starts_ms} style={{ flexGrow: (ends_ms - starts_ms) / DAY }}>
          <Meter part={nowMs - starts_ms} whole={ends_ms - starts_ms} />
          {spans.length > 1 && spans.length <= MOST_NAMED_ERAS && <span class="fine">Era {index + 1}</span>}
        </div>
      ))}
    </div>
  );
}

function Ending({ season }: { season: Season }) {
  if (!hasSats(season)) return <p>The season ended on {localTime(season.ends_ms)}.</p>;
  return season.status === "review" ? (
    <p>
      The season has ended, and the board is reviewing its blocks. Totals can change until the review is closed.{" "}
      <RuleLink rule="mining.review" />
    </p>
  ) : (
    <p>The review is closed, and each player's total is final.</p>
  );
}
