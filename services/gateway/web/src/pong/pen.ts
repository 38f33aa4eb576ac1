// Draws in the field's own units, whichever way it lies on the screen.
import type { Side } from "./engine/flight";
import type { Setup } from "./engine/rally";

/** Sprites and text are drawn in thousands of units, because a browser caps the size of a font. */
const SPRITE_UNIT = 1_000;

export class Pen {
  private readonly field: DOMMatrix;
  private readonly scale: number;

  /** The `near` side is at the left, or in a tall canvas at the bottom. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    setup: Setup,
    near: Side,
  ) {
    const { width, height } = context.canvas;
    this.scale = Math.max(width, height) / Math.max(setup.pong_width, setup.pong_height);
    const [along, across] = [near ? -this.scale : this.scale, this.scale];
    const turn = height > width ? [0, -along, across, 0] : [along, 0, 0, across];
    this.field = new DOMMatrix([...turn, width / 2, height / 2]);
    context.setTransform(this.field);
  }

  /** By its middle and its half-sizes. */
  box(colour: string, x: number, y: number, halfX: number, halfY: number, rounding = 0): void {
    const { context } = this;
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(x - halfX, y - halfY, 2 * halfX, 2 * halfY, rounding);
    context.fill();
  }

  disc(colour: string, x: number, y: number, radius: number): void {
    this.box(colour, x, y, radius, radius, radius);
  }

  /** `draw` has its origin at that point, and the screen's own directions. */
  upright(x: number, y: number, draw: (context: CanvasRenderingContext2D) => void): void {
    const [at, unit] = [this.field.transformPoint({ x, y }), this.scale * SPRITE_UNIT];
    this.context.setTransform(unit, 0, 0, unit, at.x, at.y);
    draw(this.context);
    this.context.setTransform(this.field);
  }

  text(colour: string, words: string, x: number, y: number, size: number): void {
    this.upright(x, y, (context) => {
      context.font = `800 ${size / SPRITE_UNIT}px "Inter Variable", system-ui, sans-serif`;
      Object.assign(context, { fillStyle: colour, textAlign: "center", textBaseline: "middle" });
      context.fillText(words, 0, 0);
    });
  }
}
