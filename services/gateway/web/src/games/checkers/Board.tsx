import type { BoardProps } from "../game";
import { nextPlaces, placesOf } from "../men/entry";
import { type Layout, MenBoard } from "../men/MenBoard";
import { useEntry } from "../men/useEntry";
import { layoutFor, Surface } from "./Diagram";
import { type CheckersView, piecesAfter } from "./position";

export function Board(props: BoardProps) {
  const { moves, bottom, seat, myTurn, pending, controls } = props;
  const view = props.view as CheckersView;
  const routes = view.legal.map((move) => ({ move, places: placesOf(move) }));
  const entry = useEntry(props, routes);
  const { entered, next } = entry;
  const capturing = myTurn && view.legal.some((move) => move.includes("x"));
  const underway = entered.length > 1;
  const layout = layoutFor(bottom === 1);
  const lastMove = pending ?? moves.at(-1);

  function prompt(): string {
    if (!myTurn) return "A capture, if there is one, must be made.";
    if (underway) return "Jump on: the capture continues.";
    if (entered.length === 1) return capturing ? "Choose where it lands." : "Choose where it goes.";
    return capturing ? "You must capture with a marked piece." : "Choose a piece to move.";
  }

  return (
    <MenBoard
      name="Checkers"
      layout={layout}
      men={piecesAfter(view, pending ? placesOf(pending) : entered, pending !== null)}
      path={placesOf(lastMove)}
      entry={entry}
      canCarry
      home={bottom === 0 ? "e3" : "d6"}
      prompt={seat === null ? null : prompt()}
      controls={controls}
    >
      <Surface
        locate={layout.locate}
        lastMove={underway ? undefined : lastMove}
        chosen={entered}
        targets={entered.length > 0 ? next : []}
        mustCapture={capturing && !underway ? nextPlaces(routes, []).filter((square) => square !== entered[0]) : []}
      />
      <Coordinates locate={layout.locate} />
    </MenBoard>
  );
}

function Coordinates({ locate }: Pick<Layout, "locate">) {
  return (
    <g class="checkers-coordinates">
      {[..."abcdefgh"].map((file, index) => (
        <g key={file}>
          <text x={locate(`${file}1`).x + 0.46} y={7.95} text-anchor="end">
            {file}
          </text>
          <text x={0.04} y={locate(`a${index + 1}`).y - 0.32}>
            {index + 1}
          </text>
        </g>
      ))}
    </g>
  );
}
