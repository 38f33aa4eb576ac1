import { counted } from "../../lib/format";
import type { GameModule } from "../game";
import { typedMove } from "../men/entry";
import { Board } from "./Board";
import { Preview } from "./Diagram";
import { HowToPlay } from "./HowToPlay";
import { FRAME } from "./layout";
import type { MorrisView } from "./position";

export const morris: GameModule = {
  Board,
  aspect: FRAME.width / FRAME.height,
  Preview,
  Tally({ view, side }) {
    const { men, in_hand } = view as MorrisView;
    const placed = men[side]?.length ?? 0;
    return in_hand[side] ? `${placed} placed, ${in_hand[side]} in hand` : counted(placed, "man", "men");
  },
  HowToPlay,
  notate: (moves) => [...moves],
  readMove: ({ view }, typed) => typedMove((view as MorrisView).legal, typed),
  moveExamples: "d2, d2-d3, d2-d3xg7",
  soundOf: (moves) => (moves.at(-1)?.includes("x") ? "capture" : "move"),
};
