import type { Game as AnyGame, Cell, Happening, Key, Piece, Setup } from "../types";
import { pieces } from "./bags";
import { HEIGHT, kicks, shape, spawn, VISIBLE_ROWS, WIDTH } from "./pieces";

const PREVIEWS = 5;
const GRAVITY_TICKS = 60;
const LOCK_DELAY_TICKS = 30;
const LOCK_RENEWALS = 15;
/** Later than any tick. */
const NEVER = 1 << 29;

const QUARTER_TURNS = { clockwise: 1, half_turn: 2, anticlockwise: 3 };

const emptyRow = () => new Array<Piece | null>(WIDTH).fill(null);

/** In each tick, first auto-shift, falling and locking act, and then the tick's key events, in order. */
export class Game implements AnyGame {
  status: AnyGame["status"] = "playing";
  tick = 0;
  rows = Array.from({ length: HEIGHT }, emptyRow);
  mined = 0;
  placed = 0;
  piece: Piece = "I";
  facing = 0;
  x = 0;
  y = 0;
  held: Piece | null = null;
  mayHold = true;
  readonly previews: Piece[];
  readonly keysDown = new Set<Key>();
  /** Of auto-shift: -1, 0 or 1. It is charged once its delay is over. */
  direction = 0;
  charged = false;
  shiftAt = NEVER;
  fallAt = NEVER;
  lockAt = NEVER;
  renewals = 0;
  lowest = 0;
  onHappening?: (happening: Happening) => void;
  private readonly coming: Generator<Piece, never>;

  constructor(readonly setup: Setup) {
    this.coming = pieces(setup.seed);
    this.previews = Array.from({ length: PREVIEWS }, () => this.coming.next().value);
    this.spawn(this.nextPiece());
  }

  cells(dy = 0): Cell[] {
    return shape(this.piece, this.facing).map(([x, y]) => [this.x + x, this.y + y + dy]);
  }

  ghost(): Cell[] {
    return this.cells(-this.room(0, -1));
  }

  advance(tick: number): void {
    while (this.status === "playing" && this.tick < tick) {
      this.tick++;
      if (this.tick >= this.shiftAt) {
        const interval = this.setup.handling.repeat_interval;
        this.charged = true;
        this.shiftAt = interval ? this.tick + interval : NEVER;
        if (interval) this.step(this.direction, 0);
        this.settle();
      }
      if (this.tick >= this.fallAt) {
        this.step(0, -1);
        this.scheduleFall();
        this.settle();
      }
      if (this.tick >= this.lockAt && !this.fits(0, -1)) {
        this.lock(0);
        this.settle();
      }
    }
  }

  key(key: Key, down: boolean): void {
    if (down) this.press(key);
    else this.release(key);
    this.settle();
  }

  private press(key: Key): void {
    this.keysDown.add(key);
    if (key === "left" || key === "right") {
      this.aim(key === "left" ? -1 : 1);
      this.step(this.direction, 0);
    } else if (key === "hard_drop") {
      const fell = this.room(0, -1);
      this.y -= fell;
      this.lock(fell);
    } else if (key === "soft_drop") {
      this.step(0, -1);
      this.scheduleFall();
    } else if (key !== "hold") {
      this.turn((this.facing + QUARTER_TURNS[key]) % 4);
    } else if (this.mayHold) {
      const piece = this.held ?? this.nextPiece();
      this.held = this.piece;
      this.mayHold = false;
      this.spawn(piece);
      this.onHappening?.({ kind: "hold" });
    }
  }

  private release(key: Key): void {
    this.keysDown.delete(key);
    if (key === "soft_drop") this.scheduleFall();
    else if (key === "left" && this.direction < 0) this.aim(this.keysDown.has("right") ? 1 : 0);
    else if (key === "right" && this.direction > 0) this.aim(this.keysDown.has("left") ? -1 : 0);
  }

  private aim(direction: number): void {
    this.direction = direction;
    this.charged = false;
    this.shiftAt = direction ? this.tick + this.setup.handling.auto_shift_delay : NEVER;
  }

  private scheduleFall(): void {
    const soft = this.keysDown.has("soft_drop") ? this.setup.handling.soft_drop_interval : 0;
    this.fallAt = this.tick + (soft || GRAVITY_TICKS);
  }

  /** Applies the intervals of 0, and starts the lock delay of a piece that has come to rest. */
  private settle(): void {
    if (this.status !== "playing") return;
    const slides = this.charged && !this.setup.handling.repeat_interval;
    const sinks = this.keysDown.has("soft_drop") && !this.setup.handling.soft_drop_interval;
    for (;;) {
      if (slides && this.fits(this.direction, 0)) this.step(this.direction * this.room(this.direction, 0), 0);
      else if (sinks && this.fits(0, -1)) this.step(0, -this.room(0, -1));
      else break;
    }
    if (this.lockAt === NEVER && !this.fits(0, -1)) this.lockAt = this.tick + LOCK_DELAY_TICKS;
  }

  /** Outside the field there is no cell, so no null either. */
  private fits(dx: number, dy: number, facing = this.facing): boolean {
    return shape(this.piece, facing).every(([x, y]) => this.rows[this.y + y + dy]?.[this.x + x + dx] === null);
  }

  /** How many such steps are free. */
  private room(dx: number, dy: number): number {
    let steps = 0;
    while (this.fits(dx * (steps + 1), dy * (steps + 1))) steps++;
    return steps;
  }

  private step(dx: number, dy: number): void {
    if (!this.fits(dx, dy)) return;
    this.move(dx, dy);
    if (dx) this.onHappening?.({ kind: "shift" });
  }

  private turn(facing: number): void {
    const kick = kicks(this.piece, this.facing, facing).find(([dx, dy]) => this.fits(dx, dy, facing));
    if (!kick) return;
    this.facing = facing;
    this.move(...kick);
    this.onHappening?.({ kind: "turn" });
  }

  private move(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
    if (this.y < this.lowest) {
      this.lowest = this.y;
      this.lockAt = NEVER;
    } else if (this.lockAt !== NEVER && this.renewals < LOCK_RENEWALS) {
      this.renewals++;
      this.lockAt = this.tick + LOCK_DELAY_TICKS;
    }
  }

  private lock(fell: number): void {
    const cells = this.cells();
    for (const [x, y] of cells) this.rows[y]?.fill(this.piece, x, x + 1);
    const cleared = this.rows.flatMap((row, y) => (row.includes(null) ? [] : [y]));
    this.rows = [...this.rows.filter((row) => row.includes(null)), ...cleared.map(emptyRow)];
    this.mined += cleared.length;
    this.placed++;
    this.mayHold = true;
    this.onHappening?.({ kind: "lock", piece: this.piece, cells, fell, cleared });
    if (this.mined >= this.setup.blocks) this.status = "finished";
    else if (!cleared.length && cells.every(([, y]) => y >= VISIBLE_ROWS)) this.status = "topped-out";
    else this.spawn(this.nextPiece());
  }

  private nextPiece(): Piece {
    this.previews.push(this.coming.next().value);
    return this.previews.shift() as Piece;
  }

  private spawn(piece: Piece): void {
    this.piece = piece;
    this.facing = 0;
    [this.x, this.y] = spawn(piece);
    this.lowest = this.y;
    this.lockAt = NEVER;
    this.renewals = 0;
    this.scheduleFall();
    if (!this.fits(0, 0)) this.status = "topped-out";
  }
}
