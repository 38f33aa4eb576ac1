import type { Cell, Game, Happening, Piece } from "./engine/types";
import { shape, VISIBLE_ROWS, WIDTH } from "./engine/v1/pieces";
import { COLOURS, tile } from "./tiles";

/** The stage, in cells. stage.css places the text on the same grid. */
const STAGE = { width: 19, height: 23 };
const WELL = { left: 4.5, floor: 22.5 };
const TOP = WELL.floor - VISIBLE_ROWS;
const SIDE_CENTRE = 2.25;
const SMALL = 0.8;
const EFFECT_MS = 260;

type Lock = Extract<Happening, { kind: "lock" }>;

/** Draws the well, the held piece and the previews. Effects are drawn over a game that has already moved on. */
export class Painter {
  private locks: { lock: Lock; atMs: number }[] = [];
  /** In pixels. Whole, so that edges are sharp. */
  private cell = 0;

  constructor(private readonly pen: CanvasRenderingContext2D) {}

  resize(cssWidth: number): void {
    this.cell = Math.max(4, Math.round((cssWidth * devicePixelRatio) / STAGE.width));
    Object.assign(this.pen.canvas, { width: this.cell * STAGE.width, height: this.cell * STAGE.height });
  }

  flash(lock: Lock): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.locks.push({ lock, atMs: performance.now() });
  }

  get isAnimating(): boolean {
    return this.locks.length > 0;
  }

  paint(game: Game | null, nowMs: number): void {
    this.pen.clearRect(0, 0, this.pen.canvas.width, this.pen.canvas.height);
    this.well();
    this.locks = this.locks.filter(({ atMs }) => nowMs - atMs < EFFECT_MS);
    if (!game) return;
    const alpha = game.status === "topped-out" ? 0.4 : 1;
    for (const [y, row] of game.rows.entries()) {
      for (const [x, piece] of row.entries()) if (piece) this.cells(piece, [[x, y]], alpha);
    }
    for (const { lock, atMs } of this.locks) this.effect(lock, Math.max(0, nowMs - atMs) / EFFECT_MS);
    if (game.status === "playing") {
      this.ghost(game);
      this.cells(game.piece, game.cells(), 1);
    }
    if (game.held) this.small(game.held, SIDE_CENTRE, TOP + 2.2, game.mayHold ? 1 : 0.35);
    for (const [index, piece] of game.previews.entries()) {
      this.small(piece, STAGE.width - SIDE_CENTRE, TOP + 2.2 + index * 2.4, 1);
    }
    const mined = VISIBLE_ROWS * Math.min(1, game.mined / game.setup.blocks);
    this.box(COLOURS.L, 1, WELL.left + WIDTH + 0.08, WELL.floor - mined, 0.16, mined);
  }

  private well(): void {
    this.box("#4a443c", 1, WELL.left - 0.08, TOP, WIDTH + 0.32, VISIBLE_ROWS + 0.08);
    this.box("#0b0a09", 1, WELL.left, TOP, WIDTH, VISIBLE_ROWS);
    const hair = 1 / this.cell;
    for (let x = 1; x < WIDTH; x++) this.box("#fff", 0.07, WELL.left + x, TOP, hair, VISIBLE_ROWS);
    for (let y = 0; y < VISIBLE_ROWS; y++) this.box("#fff", y ? 0.07 : 0.2, WELL.left, TOP + y, WIDTH, hair);
  }

  private ghost(game: Game): void {
    for (const [x, y] of game.ghost()) {
      this.box(COLOURS[game.piece], 0.75, WELL.left + x + 0.04, WELL.floor - y - 0.96, 0.92, 0.92);
      this.box("#0b0a09", 0.75, WELL.left + x + 0.12, WELL.floor - y - 0.88, 0.76, 0.76);
    }
  }

  /** `age` runs from 0 to 1. */
  private effect({ piece, cells, fell, cleared }: Lock, age: number): void {
    const fading = (1 - age) ** 2;
    for (const y of cleared) {
      const width = WIDTH * (1 - age ** 2);
      this.box("#ffe2b8", 0.7 * fading, WELL.left + (WIDTH - width) / 2, WELL.floor - y - 1, width, 1);
    }
    for (const [x, y] of cleared.length ? [] : cells) {
      this.box("#fff", 0.4 * fading, WELL.left + x, WELL.floor - y - 1, 1, 1);
      const trail = Math.min(fell, 6) * (1 - age);
      this.box(COLOURS[piece], 0.08 * fading, WELL.left + x, WELL.floor - y - 1 - trail, 1, trail);
    }
  }

  private cells(piece: Piece, cells: Cell[], alpha: number): void {
    for (const [x, y] of cells) this.tile(piece, WELL.left + x, WELL.floor - y - 1, 1, alpha);
  }

  private small(piece: Piece, centreX: number, centreY: number, alpha: number): void {
    const cells = shape(piece, 0);
    const middle = (axis: 0 | 1) => {
      const values = cells.map((cell) => cell[axis]);
      return (Math.min(...values) + Math.max(...values)) / 2;
    };
    for (const [x, y] of cells) {
      this.tile(piece, centreX + (x - middle(0) - 0.5) * SMALL, centreY - (y - middle(1) + 0.5) * SMALL, SMALL, alpha);
    }
  }

  private tile(piece: Piece, left: number, top: number, size: number, alpha: number): void {
    this.pen.globalAlpha = alpha;
    this.pen.drawImage(tile(piece, this.cell), ...this.pixels(left, top, size, size));
  }

  private box(colour: string, alpha: number, ...area: Area): void {
    this.pen.globalAlpha = alpha;
    this.pen.fillStyle = colour;
    this.pen.fillRect(...this.pixels(...area));
  }

  private pixels(...area: Area): Area {
    return area.map((cells) => Math.round(cells * this.cell)) as Area;
  }
}

type Area = [left: number, top: number, width: number, height: number];
