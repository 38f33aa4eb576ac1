import "./blockspace.css";
import "./ladder.css";
import type { GameModule } from "../game";
import { Board } from "./Board";
import { HowToPlay } from "./HowToPlay";
import { notate, PASS, readMove } from "./notation";
import { Preview } from "./Preview";
import { Tally } from "./Tally";
import type { BlockspaceView } from "./view";

const shapesOnLadder = (view: unknown) => (view as BlockspaceView).ladder.map(({ shape }) => shape);

export const blockspace: GameModule = {
  Board,
  aspect: 0.75,
  Preview,
  Tally,
  HowToPlay,
  notate: (moves) => moves.map(notate),
  readMove: ({ view }, typed) => readMove(shapesOnLadder(view), typed),
  moveExamples: "e2 e3 f3, pass",
  soundOf: (moves) => (moves.at(-1) === PASS ? "move" : "capture"),
};
