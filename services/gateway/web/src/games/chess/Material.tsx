import type { PositionProps } from "../game";
import { colourOf, materialLead, replay } from "./position";

export function Material({ moves, side }: PositionProps & { side: number }) {
  const { surplus, points } = materialLead(replay(moves).position, colourOf(side));
  if (surplus.length === 0) return null;
  return (
    <span class="material">
      <span role="img" aria-label={`Extra pieces: ${surplus.join(", ")}`}>
        {surplus.map((role, index) => (
          <span key={`${role}${index}`} class={`figure white ${role}`} />
        ))}
      </span>
      {points > 0 && `+${points}`}
    </span>
  );
}
