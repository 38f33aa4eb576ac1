import type { BoardProps } from "../game";
import { type Layout, Marks, MenBoard } from "../men/MenBoard";
import { useEntry } from "../men/useEntry";
import { Surface } from "./Diagram";
import { layoutFor, TRAY_Y } from "./layout";
import { type MorrisView, menAfter, nextFromHand, routeOf } from "./position";

export function Board(props: BoardProps) {
  const { moves, bottom, seat, myTurn, pending, controls } = props;
  const view = props.view as MorrisView;
  const hand = nextFromHand(view);
  const routes = view.legal.map((move) => routeOf(view, move));
  const entry = useEntry(props, routes, hand);
  const { entered, next } = entry;
  const removing = entered.length === 2;
  const men = menAfter(view, pending ? routeOf(view, pending).places : entered);
  const layout = layoutFor(bottom === 1, Math.max(...view.in_hand), hand);

  function prompt(): string {
    if (!myTurn) return "Three in a line take a man.";
    if (removing) return "Mill! Remove a marked man.";
    if (hand) return "Place a man on an empty point.";
    return entered.length === 0 ? "Choose a man to move." : "Choose where it goes.";
  }

  return (
    <MenBoard
      name="Morris"
      layout={layout}
      men={men}
      entry={entry}
      canCarry={!removing}
      home="d2"
      prompt={seat === null ? null : prompt()}
      controls={controls}
    >
      <Surface
        locate={layout.locate}
        men={men}
        lastMove={removing ? undefined : (pending ?? moves.at(-1))}
        targets={entered.length === 1 && !hand ? next : []}
        removable={removing ? next : []}
      />
      <Margins locate={layout.locate} />
      <Marks kind="chosen" at={entered.slice(-1)} radius={hand && !removing ? 0.37 : 0.5} locate={layout.locate} />
    </MenBoard>
  );
}

function Margins({ locate }: Pick<Layout, "locate">) {
  return (
    <g class="morris-margins">
      {Object.values(TRAY_Y).map((y) => (
        <rect key={y} x={0.05} y={y - 0.38} width={6.9} height={0.76} rx={0.38} />
      ))}
      {[..."abcdefg"].map((file, index) => (
        <g key={file}>
          <text x={locate(`${file}1`).x} y={7.2}>
            {file}
          </text>
          <text x={-0.14} y={locate(`a${index + 1}`).y + 0.08}>
            {index + 1}
          </text>
        </g>
      ))}
    </g>
  );
}
