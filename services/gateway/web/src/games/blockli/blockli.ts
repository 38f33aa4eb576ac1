import "./blockli.css";
import type { GameModule } from "../game";
import { Board } from "./Board";
import { HowToPlay } from "./HowToPlay";
import { isBlock } from "./maze";
import { readMove } from "./position";
import { Preview } from "./Scene";
import { Tally } from "./Tally";

export const blockli: GameModule = {
  Board,
  Preview,
  Tally,
  HowToPlay,
  notate: (moves) => [...moves],
  readMove: (_, typed) => readMove(typed),
  moveExamples: "e2, e3h, e3v",
  soundOf: (moves) => (isBlock(moves.at(-1) ?? "") ? "capture" : "move"),
};
