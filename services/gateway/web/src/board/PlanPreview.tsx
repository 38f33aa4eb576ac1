import type { Season } from "../api/generated";
import { counted, grouped, localDate, localTime, sats } from "../lib/format";
import { ladderName } from "../season/ladderNames";
import { hasSats } from "../season/seasons";
import { changesBetween } from "./changes";
import type { PlanDraft } from "./usePlanDraft";

/** What saving would bring about. With `before`, as a comparison. */
export function PlanPreview({ plan: { preview, fault }, before }: { plan: PlanDraft; before?: Season }) {
  return (
    <section class="plan-preview stack" aria-label="Preview">
      <h3>Preview</h3>
      {fault || !preview ? (
        <p class="quiet">{fault ? `There is none yet. ${fault.text}` : "Working it out…"}</p>
      ) : before ? (
        <Comparison before={before} after={preview} />
      ) : (
        <Outline season={preview} />
      )}
    </section>
  );
}

function Outline({ season }: { season: Season }) {
  const span = `${localTime(season.starts_ms)} to ${localTime(season.ends_ms)}`;
  if (!hasSats(season)) return <p>A season without sats, from {span}.</p>;
  return (
    <>
      <p>
        It runs from {span}, in {counted(season.eras.length, "era")}, and can cost at most{" "}
        <strong>{sats(season.max_cost_sats)}</strong>.
      </p>
      <table class="table">
        <thead>
          <tr>
            <th>Era</th>
            <th>From</th>
            <th class="number">Budget in sats</th>
          </tr>
        </thead>
        <tbody>
          {season.eras.map((era) => (
            <tr key={era.number}>
              <td>{era.number}</td>
              <td>{localDate(era.starts_ms)}</td>
              <td class="number">{grouped(era.budget_sats)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Comparison({ before, after }: { before: Season; after: Season }) {
  const changes = changesBetween(before, after, ladderName);
  if (changes.length === 0) return <p class="quiet">No reward, share or limit of this era changes.</p>;
  return (
    <table class="table">
      <thead>
        <tr>
          <th>What changes</th>
          <th>Before</th>
          <th>After</th>
        </tr>
      </thead>
      <tbody>
        {changes.map((change) => (
          <tr key={change.what}>
            <td>{change.what}</td>
            <td class="quiet">{change.before}</td>
            <td>
              <strong>{change.after}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
