// What a game gives the match page. Boards share some parts, in shared/: `grid` (squares, flipping and the pointer's
// place in an SVG), `BoardCursor` (the keyboard) and `HowToSteps`. In men/ is a whole board for games of round men.
import type { ComponentType } from "preact";
import type { Sound } from "../lib/sound";

export interface PositionProps {
  /** The moves that lead to the position to show. With `movesTellAll`, the last may be on its way to the league. */
  moves: readonly string[];
  /** Without `movesTellAll`, the view after exactly `moves`. A `Preview` gets null until the view is known. */
  view: unknown;
}

export interface BoardProps extends PositionProps {
  /** The side that is drawn nearest to the viewer. */
  bottom: number;
  /** The side whose pieces may be handled. Null when watching, looking back, or after the end. */
  seat: number | null;
  /** Whether `onMove` would be taken now. With a seat but without the turn, a board may hold a premove. */
  myTurn: boolean;
  /** The viewer's unconfirmed move, which is in neither `moves` nor `view`. Always null with `movesTellAll`. */
  pending: string | null;
  /** Beside the board, or on a phone under it: a place into which the board may portal buttons of its own. */
  controls: HTMLElement | null;
  onMove(move: string): void;
}

/** All that the match page needs to know about one game. */
export interface GameModule {
  /** Fills the box that it is given. */
  Board: ComponentType<BoardProps>;
  /** The board's width over its height; 1 if not given. */
  aspect?: number;
  /** Whether the module works out a position from its moves alone, and so needs no view. */
  movesTellAll?: boolean;
  /** A small board to look at. */
  Preview: ComponentType<PositionProps>;
  /** What stands beside a side's name, such as its lead in material. */
  Tally?: ComponentType<PositionProps & { side: number }>;
  /** The rules and the handling, short and illustrated. */
  HowToPlay?: ComponentType;
  /** The moves as people write them. */
  notate(moves: readonly string[]): string[];
  /** The canonical form of a typed move, or null if it is none. Judging it may be left to the league. */
  readMove(position: PositionProps, typed: string): string | null;
  /** Examples for the field in which moves are typed. */
  moveExamples: string;
  /** The sound of the last of these moves. */
  soundOf(moves: readonly string[]): Sound;
  /** Saves the game in its usual file format. */
  download?: { label: string; save(matchId: string): Promise<void> };
}
