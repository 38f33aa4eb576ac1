import { counted } from "../../lib/format";
import type { PositionProps } from "../game";
import type { BlockliView } from "./position";

/** More would not fit beside a name, and the number tells the rest. */
const MOST_BARS = 10;

export function Tally({ view, side }: PositionProps & { side: number }) {
  const { in_hand, race } = view as BlockliView;
  const [inHand = 0, own = 0, other = 0] = [in_hand[side], race[side], race[1 - side]];
  return (
    <span class="blockli-tally digits">
      <span
        class={own < other ? "race ahead" : "race"}
        title="The shortest path to the goal, less a bonus for each block in hand. Lower is ahead."
      >
        Race {String(own).replace("-", "−")}
        {own < other && <span class="spoken">, ahead</span>}
      </span>
      <span class={`hand side-${side}`} role="img" aria-label={`${counted(inHand, "block")} in hand`}>
        <b>{inHand}</b>
        {Array.from({ length: Math.min(inHand, MOST_BARS) }, (_, index) => (
          <i key={index} />
        ))}
      </span>
    </span>
  );
}
