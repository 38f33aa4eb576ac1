interface Transaction {
  shape: string;
  sat: number;
}

/** As docs/games.md describes it. */
export interface BlockspaceView {
  turn: number;
  stones: readonly (readonly string[])[];
  ladder: readonly Transaction[];
  yields: readonly number[];
  hidden: number;
  passes: number;
  passes_to_end: number;
  fuse_in: number | null;
}
