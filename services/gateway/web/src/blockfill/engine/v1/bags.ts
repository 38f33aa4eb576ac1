import type { Piece } from "../types";

/** Mixes seeds that differ in few bits. */
const DISCARDED = 15;

function sfc32(seed: string): () => number {
  const word = (index: number) => Number.parseInt(seed.slice(8 * index, 8 * index + 8), 16);
  let [a, b, c, counter] = [word(0), word(1), word(2), word(3)];
  return () => {
    const drawn = (a + b + counter) >>> 0;
    [a, b, c] = [(b ^ (b >>> 9)) >>> 0, (c + (c << 3)) >>> 0, (((c << 21) | (c >>> 11)) + drawn) >>> 0];
    counter = (counter + 1) >>> 0;
    return drawn;
  };
}

export function* pieces(seed: string): Generator<Piece, never> {
  const draw = sfc32(seed);
  for (let count = 0; count < DISCARDED; count++) draw();
  for (;;) {
    const bag: Piece[] = ["I", "J", "L", "O", "S", "T", "Z"];
    for (let last = 6; last > 0; last--) {
      const other = draw() % (last + 1);
      [bag[last], bag[other]] = [bag[other] as Piece, bag[last] as Piece];
    }
    yield* bag;
  }
}
