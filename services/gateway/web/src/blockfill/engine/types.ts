export const TICKS_PER_S = 60;

export type Piece = "I" | "J" | "L" | "O" | "S" | "T" | "Z";
/** x runs right from the left wall, and y up from the floor. */
export type Cell = readonly [x: number, y: number];
type Row = readonly (Piece | null)[];

export type Key = "left" | "right" | "soft_drop" | "hard_drop" | "clockwise" | "anticlockwise" | "half_turn" | "hold";

export interface KeyEvent {
  tick: number;
  key: Key;
  down: boolean;
}

/** In ticks. An interval of 0 goes all the way at once. */
export interface Handling {
  auto_shift_delay: number;
  repeat_interval: number;
  soft_drop_interval: number;
}

export interface Setup {
  seed: string;
  blocks: number;
  handling: Handling;
}

/** For sounds and effects, which the game never waits for. */
export type Happening =
  { kind: "shift" | "turn" | "hold" } | { kind: "lock"; piece: Piece; cells: Cell[]; fell: number; cleared: number[] };

/** What the pages need of a game, in every version. */
export interface Game {
  readonly setup: Setup;
  readonly status: "playing" | "finished" | "topped-out";
  readonly tick: number;
  /** Bottom first. */
  readonly rows: readonly Row[];
  readonly piece: Piece;
  readonly held: Piece | null;
  readonly mayHold: boolean;
  readonly previews: readonly Piece[];
  readonly mined: number;
  readonly placed: number;
  readonly keysDown: ReadonlySet<Key>;
  onHappening?: (happening: Happening) => void;
  cells(): Cell[];
  ghost(): Cell[];
  /** Plays on until the key events of this tick are next, or the game is over. */
  advance(tick: number): void;
  /** Applies a key event to a game that is not over. */
  key(key: Key, down: boolean): void;
}

export interface Engine {
  start(setup: Setup): Game;
  readLog(inputs: string): KeyEvent[];
  writeLog(events: readonly KeyEvent[]): string;
}
