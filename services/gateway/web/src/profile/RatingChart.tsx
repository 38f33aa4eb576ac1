import { useState } from "preact/hooks";
import type { RatingChange } from "../api/generated";
import { localDate, localTime, signed } from "../lib/format";
import { gridLines } from "./chartScale";

/** One step for each change, oldest first. The drawing stretches to any width, so its text is set around it. */
export function RatingChart({ changes }: { changes: RatingChange[] }) {
  const [pointed, setPointed] = useState<number | null>(null);
  const [first] = changes;
  const index = Math.min(pointed ?? changes.length, changes.length);
  const change = changes[index - 1];
  if (!first || !change) return null;

  const values = [first.before, ...changes.map((each) => each.after)];
  const lines = gridLines(values);
  const [low, high] = [Math.min(...lines), Math.max(...lines)];
  const x = (step: number) => (100 * step) / changes.length;
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const points = values.map((rating, step) => `${x(step)},${y(rating)}`).join(" ");

  function point(event: PointerEvent) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    setPointed(Math.max(1, Math.round(((event.clientX - box.left) / box.width) * changes.length)));
  }

  return (
    <figure class="chart">
      <div class="chart-scale fine digits" aria-hidden="true">
        {lines.map((line) => (
          <span key={line}>{line}</span>
        ))}
      </div>
      <div class="chart-plot" onPointerMove={point} onPointerDown={point}>
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={`Rating from ${first.before} to ${values.at(-1)}`}
        >
          <path class="chart-grid" d={lines.map((line) => `M0 ${y(line)}H100`).join("")} />
          <polygon class="chart-area" points={`0,100 ${points} 100,100`} />
          <polyline class="chart-line" points={points} />
        </svg>
        <span class="chart-dot" style={{ left: `${x(index)}%`, top: `${y(change.after)}%` }} />
      </div>
      <figcaption class="row spread fine">
        <span class="wide-only">Since {localDate(first.at_ms)}</span>
        <a href={`/match/${change.match_id}`}>
          {change.after} ({signed(change.after - change.before)}
          {change.reversal && ", taken back"}) · {localTime(change.at_ms)}
        </a>
      </figcaption>
    </figure>
  );
}
