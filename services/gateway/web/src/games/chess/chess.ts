import "chessground/assets/chessground.base.css";
import "./board.css";
import "./pieces.css";
import { call } from "../../api/http";
import { saveFile } from "../../lib/download";
import type { GameModule } from "../game";
import { Board, Preview } from "./Board";
import { HowToPlay } from "./HowToPlay";
import { Material } from "./Material";
import { readMove, replay } from "./position";

export const chess: GameModule = {
  Board,
  movesTellAll: true,
  Preview,
  Tally: Material,
  HowToPlay,
  notate: (moves) => replay(moves).sans,
  readMove: ({ moves }, typed) => readMove(replay(moves).position, typed),
  moveExamples: "e4, Nf3, O-O",
  soundOf(moves) {
    const san = replay(moves).sans.at(-1) ?? "";
    return /[+#]/.test(san) ? "check" : san.includes("x") ? "capture" : "move";
  },
  download: {
    label: "Download PGN",
    save: async (id) => saveFile(`game-${id}.pgn`, await call("ExportPgn", { id })),
  },
};
