import { useEffect, useId, useState } from "preact/hooks";
import type { FormatForecast } from "../../api/generated";
import { isPassing } from "../../api/problem";
import { readWhole } from "../../lib/typedNumbers";
import { Field } from "../../ui/forms";
import { Meter } from "../../ui/Meter";
import { roughDuration } from "../durations";
import type { Editing } from "./editing";
import { useSettledQuery } from "./useSettledQuery";

const USUAL_ENTRIES = "16";
const COLUMNS = ["Rounds", "Games each", "Likely length", "Strongest wins"] as const;

/** The formats to pick from, each with what simulated tournaments of it were like. */
export function Forecast({ catalogue, plan, game, change, error }: Editing) {
  const group = useId();
  const [typed, setTyped] = useState(USUAL_ENTRIES);
  const entries = readWhole(typed) ?? 0;
  const most = Math.max(...catalogue.formats.map(({ max_entries }) => max_entries));
  const readable = entries >= 2 && entries <= most;
  const { mode, options, best_of, round_interval_ms } = plan;
  const faulty = Object.keys(options ?? {}).some((name) => error(`options.${name}`));
  const matter = { game: plan.game, mode, options, best_of, round_interval_ms } as typeof plan;
  const forecast = useSettledQuery("ForecastFormats", readable ? { plan: matter, entries } : null);
  const { data, problem } = forecast;
  const pending = data?.items.some((each) => each.pending) ?? false;
  const outdated = forecast.outdated || pending;
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each answer that is not whole
  useEffect(() => {
    if (pending) forecast.refresh();
  }, [data]);
  return (
    <>
      <div class="expected">
        <Field
          label="Entries you expect"
          inputMode="numeric"
          value={typed}
          error={readable ? undefined : `Write a number from 2 to ${most}.`}
          onInput={setTyped}
        />
        <p class="fine">
          {problem && !isPassing(problem)
            ? `No forecast: ${problem.detail}`
            : outdated
              ? "Simulating tournaments of that size…"
              : "Only for the forecast below, which simulates tournaments of that size."}
        </p>
      </div>
      <fieldset class="forecast" aria-busy={outdated}>
        <legend class="spoken">Format</legend>
        <div class="forecast-head" aria-hidden="true">
          <span />
          {COLUMNS.map((column) => (
            <span key={column}>{column}</span>
          ))}
        </div>
        {catalogue.formats
          .filter(({ id }) => game?.formats.includes(id))
          .map(({ id, name, summary }) => (
            <label key={id} title={summary}>
              <span class="checkbox">
                <input
                  type="radio"
                  name={group}
                  aria-label={name}
                  aria-describedby={`${group}-${id}`}
                  checked={id === plan.format}
                  onChange={() => change({ format: id })}
                />
                <strong>{name}</strong>
              </span>
              <span id={`${group}-${id}`} class="figures">
                {id === plan.format && faulty ? (
                  <span class="whole-row fine">Its options below cannot work.</span>
                ) : (
                  <Figures forecast={data?.items.find(({ format }) => format === id)} />
                )}
              </span>
            </label>
          ))}
      </fieldset>
    </>
  );
}

const span = (least: number, most: number) => (least === most ? `${most}` : `${least}–${most}`);

function Figures({ forecast }: { forecast: FormatForecast | undefined }) {
  if (!forecast) return null;
  if (forecast.problem) return <span class="whole-row fine">{forecast.problem.detail}</span>;
  const { rounds, most_rounds, least_games, most_games, duration_ms, strongest_wins, margin } = forecast;
  const figures = [
    Math.round(rounds) === most_rounds ? most_rounds : `about ${Math.round(rounds)}`,
    span(least_games, most_games),
    duration_ms ? roughDuration(duration_ms) : "–",
    forecast.trials === 0 ? (
      "–"
    ) : (
      <span key="wins" class="odds">
        <span>
          {Math.round(100 * strongest_wins)} % <small class="quiet">±{Math.round(100 * margin)}</small>
        </span>
        <Meter part={strongest_wins} whole={1} />
      </span>
    ),
  ];
  return (
    <>
      {COLUMNS.map((column, index) => (
        <span key={column}>
          <span class="spoken">{column}: </span>
          {figures[index]}
        </span>
      ))}
    </>
  );
}
