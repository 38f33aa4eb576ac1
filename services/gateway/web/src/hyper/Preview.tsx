import "./factions.css";
import "./map.css";
import type { PositionProps } from "../games/game";
import { HEIGHT, TERRITORIES, WIDTH } from "./atlas";
import { factionAt, type View } from "./view";

/** The world at a glance, for lists of games. */
export function Preview({ view }: PositionProps) {
  return (
    <svg class="hyper-map small" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {TERRITORIES.map(({ id, path }) => (
        <path key={id} class="ground" d={path} data-faction={view ? factionAt(view as View, id) : ""} />
      ))}
    </svg>
  );
}
