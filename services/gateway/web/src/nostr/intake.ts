const WINDOW_MS = 5000;
const MOST_IN_WINDOW = 150;
const MOST_OF_ONE_KEY = 10;

/** How much one subscription takes from a relay. Checking a signature costs milliseconds, which a game may need. */
export class Intake {
  private storedLeft: number;
  private windowEndsMs = 0;
  private taken: string[] = [];

  constructor(mostStored: number) {
    this.storedLeft = mostStored;
  }

  admits(pubkey: string, live: boolean, nowMs: number): boolean {
    if (!live) return this.storedLeft-- > 0;
    if (nowMs >= this.windowEndsMs) [this.windowEndsMs, this.taken] = [nowMs + WINDOW_MS, []];
    if (this.taken.length >= MOST_IN_WINDOW) return false;
    if (this.taken.filter((each) => each === pubkey).length >= MOST_OF_ONE_KEY) return false;
    this.taken.push(pubkey);
    return true;
  }
}
