import "./morris.css";
import type { PositionProps } from "../game";
import { placesOf } from "../men/entry";
import { Men } from "../men/Men";
import { type Layout, Marks } from "../men/MenBoard";
import type { Man } from "../men/tracking";
import { FRAME, layoutFor, WITHOUT_TRAYS } from "./layout";
import { LINES, type MorrisView, menAfter, millsOf, POINTS } from "./position";

interface Marked {
  men: Man[];
  lastMove?: string;
  targets?: string[];
  removable?: string[];
}

/** All that lies under the men. */
export function Surface({ locate, men, lastMove, targets = [], removable = [] }: Marked & Pick<Layout, "locate">) {
  const through = (line: string[]) => `M${line.map((point) => `${locate(point).x} ${locate(point).y}`).join(" ")}`;
  const [moved, taken] = lastMove?.split("x") ?? [];
  return (
    <>
      <rect class="morris-wood" {...FRAME} rx={0.15} />
      <path class="morris-lines" d={LINES.map(through).join("")} />
      {millsOf(men).map((mill) => (
        <path key={mill.join()} class="morris-mill" d={through(mill)} />
      ))}
      <Marks kind="morris-points" at={POINTS} radius={0.11} locate={locate} />
      <Marks kind="last" at={placesOf(moved)} radius={0.5} locate={locate} />
      <Marks kind="taken" at={placesOf(taken)} radius={0.3} locate={locate} />
      <Marks kind="target" at={targets} radius={0.22} locate={locate} />
      <Marks kind="demanded" at={removable} radius={0.47} locate={locate} />
    </>
  );
}

export function Diagram(props: Marked) {
  const { locate } = layoutFor(false);
  return (
    <svg class="men-board" viewBox={WITHOUT_TRAYS} aria-hidden="true">
      <Surface {...props} locate={locate} />
      <Men men={props.men} locate={locate} />
    </svg>
  );
}

export function Preview({ moves, view }: PositionProps) {
  const men = view ? menAfter(view as MorrisView, []).filter((man) => !man.inHand) : [];
  return <Diagram men={men} lastMove={moves.at(-1)} />;
}
