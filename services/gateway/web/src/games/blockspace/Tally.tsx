import type { PositionProps } from "../game";
import { Stones } from "./Stones";
import { pieceOf } from "./shapes";
import type { BlockspaceView } from "./view";

export function Tally({ view, side }: PositionProps & { side: number }) {
  const { yields } = view as BlockspaceView;
  const [own = 0, other = 0] = [yields[side], yields[1 - side]];
  return (
    <span class="blockspace-tally digits">
      <svg viewBox="0 0 1 1" aria-hidden="true">
        <Stones cells={pieceOf("I1")} side={side} />
      </svg>
      <b>{own} sat</b>
      {own > other && <span class="good">+{own - other}</span>}
    </span>
  );
}
