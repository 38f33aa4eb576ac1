import "./checkers.css";
import type { PositionProps } from "../game";
import { placesOf } from "../men/entry";
import { Men } from "../men/Men";
import { type Layout, Marks } from "../men/MenBoard";
import type { Man } from "../men/tracking";
import { centreOf, squareAt } from "../shared/grid";
import { type CheckersView, jumpedSquares, piecesAfter, SQUARES } from "./position";

export function layoutFor(flipped: boolean): Layout {
  const grid = { files: 8, ranks: 8, flipped };
  return {
    viewBox: "0 0 8 8",
    places: SQUARES,
    locate: (square) => centreOf(grid, square),
    placeAt: (point) => squareAt(grid, point),
  };
}

const DARK_SQUARES = SQUARES.filter((square) => (square.charCodeAt(0) + square.charCodeAt(1)) % 2 === 0);

interface Marked {
  lastMove?: string;
  chosen?: string[];
  targets?: string[];
  mustCapture?: string[];
}

/** All that lies under the pieces. */
export function Surface(props: Marked & Pick<Layout, "locate">) {
  const { locate, lastMove, chosen = [], targets = [], mustCapture = [] } = props;
  const fill = (squares: string[]) =>
    squares
      .map(locate)
      .map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`)
      .join("");
  const path = placesOf(lastMove);
  return (
    <>
      <g class="checkers-squares">
        <rect width={8} height={8} />
        <path class="dark" d={fill(DARK_SQUARES)} />
        <path class="last" d={fill(path)} />
        <path class="chosen" d={fill(chosen)} />
      </g>
      <Marks kind="taken" at={lastMove?.includes("x") ? jumpedSquares(path) : []} radius={0.3} locate={locate} />
      <Marks kind="target" at={targets} radius={0.16} locate={locate} />
      <Marks kind="demanded" at={mustCapture} radius={0.455} locate={locate} />
    </>
  );
}

export function Diagram({ men, viewBox, ...marked }: Marked & { men: Man[]; viewBox?: string }) {
  const { locate, viewBox: whole } = layoutFor(false);
  return (
    <svg class="men-board" viewBox={viewBox ?? whole} aria-hidden="true">
      <Surface {...marked} locate={locate} />
      <Men men={men} locate={locate} path={placesOf(marked.lastMove)} />
    </svg>
  );
}

export function Preview({ moves, view }: PositionProps) {
  return <Diagram men={view ? piecesAfter(view as CheckersView, [], true) : []} lastMove={moves.at(-1)} />;
}
