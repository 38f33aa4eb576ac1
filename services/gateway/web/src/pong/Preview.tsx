import type { Meme } from "./engine/rally";
import { LOOKS, PLAIN, SIDE_COLOURS } from "./looks";

/** The score and the rally's event, for a list of matches. Side 0 is at the bottom. */
export function Preview({ view }: { view: unknown }) {
  const { score, event } = (view ?? {}) as { score?: number[]; event?: Meme | null };
  return (
    <svg viewBox="0 0 100 100" role="img" aria-label={score ? `Score ${score.join(" to ")}` : "Proof of Pong"}>
      <path fill={(event ? LOOKS[event] : PLAIN).ground} d="M0 0h100v100H0z" />
      {!event && <path stroke="#fff" stroke-opacity="0.25" stroke-dasharray="4" d="M2 50h96" />}
      <g text-anchor="middle" font-weight="800">
        {SIDE_COLOURS.map((colour, side) => (
          <g key={colour} fill={colour}>
            <rect x={side ? 52 : 24} y={side ? 5 : 92} width="24" height="3" rx="1.5" />
            <text x="50" y={side ? 37 : 81} font-size="26">
              {score?.[side]}
            </text>
          </g>
        ))}
        <text x="50" y="52" font-size="6.5" fill="#fff">
          {event && LOOKS[event].name}
        </text>
      </g>
    </svg>
  );
}
