import type { PositionProps } from "../game";
import { Field } from "./Field";
import { COLUMNS, ROWS } from "./grid";
import { cellsOf, sideAt } from "./notation";
import { Stones } from "./Stones";
import { pieceOf, shifted } from "./shapes";
import type { BlockspaceView } from "./view";

const RUNGS = 5;

export function Preview({ moves, view }: PositionProps) {
  const stones = [0, 1].map((side) => moves.filter((_, ply) => sideAt(ply) === side).flatMap(cellsOf));
  const ladder = (view as BlockspaceView | null)?.ladder.slice(0, RUNGS) ?? [];
  return (
    <svg class="blockspace-picture" viewBox={`-2.5 -.5 ${ROWS + 1} ${ROWS + 1}`} aria-hidden="true">
      <Field stones={stones} bottom={0} latest={cellsOf(moves.at(-1) ?? "")} />
      {ladder.map(({ shape }, rung) => (
        <Stones key={rung} cells={shifted(pieceOf(shape), { x: COLUMNS + 4, y: 2 + 4 * rung })} side={null} />
      ))}
    </svg>
  );
}
