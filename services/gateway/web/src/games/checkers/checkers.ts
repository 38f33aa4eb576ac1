import { counted } from "../../lib/format";
import type { GameModule } from "../game";
import { typedMove } from "../men/entry";
import { Board } from "./Board";
import { Preview } from "./Diagram";
import { HowToPlay } from "./HowToPlay";
import type { CheckersView } from "./position";

export const checkers: GameModule = {
  Board,
  Preview,
  Tally({ view, side }) {
    const { men, kings } = view as CheckersView;
    const crowned = kings[side]?.length ?? 0;
    return counted(men[side]?.length ?? 0, "man", "men") + (crowned > 0 ? `, ${counted(crowned, "king")}` : "");
  },
  HowToPlay,
  notate: (moves) => [...moves],
  readMove: ({ view }, typed) => typedMove((view as CheckersView).legal, typed),
  moveExamples: "c3-d4, c3xe5xc7",
  soundOf: (moves) => (moves.at(-1)?.includes("x") ? "capture" : "move"),
};
