import { type Court, placeAt } from "./court";
import { type Point, paddleLine, type Side } from "./engine/flight";
import { type Pair, SIDES } from "./engine/position";
import type { Rally } from "./engine/rally";
import { FIGURES, type Figure } from "./figures";
import { LOOKS, PLAIN, SIDE_COLOURS } from "./looks";
import { Pen } from "./pen";
import { SCENERY } from "./scenery";

const BALL = "#ffd54a";
const BAT_HALF_WIDTH = 900;
/** In thousands of the field's units. It stands behind its bat. */
const FIGURE_SIZE = 10;

const paths = new Map<string, Path2D>();

export function paint(context: CanvasRenderingContext2D, court: Court, near: Side, figures: Pair<Figure>): void {
  const { rally } = court;
  const { setup, event } = rally;
  const [pen, look] = [new Pen(context, setup, near), event ? LOOKS[event] : PLAIN];
  pen.box(look.ground, 0, 0, setup.pong_width, setup.pong_height);
  pen.text("rgb(255 255 255 / 7%)", look.emblem, 0, 0, look.emblem.length > 2 ? 24_000 : 44_000);
  for (let y = 3_000 - setup.pong_height / 2; y < setup.pong_height / 2; y += 6_000) {
    pen.box("rgb(255 255 255 / 16%)", 0, y, 200, 1_600);
  }
  if (event) SCENERY[event](pen, court);
  for (const side of SIDES) paintPaddle(pen, court, side, figures[side]);
  for (const { flight, at } of court.tracks) paintBall(pen, rally, placeAt(flight, at));
  for (const { flight, ticks } of court.strays) {
    const { x, y, vx, vy } = flight.arrival;
    paintBall(pen, rally, [x + vx * ticks, y + vy * ticks]);
  }
}

function paintPaddle(pen: Pen, { paddles, rally }: Court, side: Side, figure: Figure): void {
  const [{ y, halfLength }, way, line] = [paddles[side], side ? 1 : -1, paddleLine(rally.setup)];
  pen.box(SIDE_COLOURS[side], way * (line + BAT_HALF_WIDTH), y, BAT_HALF_WIDTH, halfLength, BAT_HALF_WIDTH);
  pen.upright(way * (line + 2 * BAT_HALF_WIDTH + FIGURE_SIZE * 500), y, (context) => {
    context.scale(FIGURE_SIZE / 48, FIGURE_SIZE / 48);
    context.translate(-24, -24);
    for (const [colour, outline] of FIGURES[figure].shapes) {
      const path = paths.get(outline) ?? new Path2D(outline);
      paths.set(outline, path);
      context.fillStyle = colour;
      context.fill(path);
    }
  });
}

function paintBall(pen: Pen, { setup, event, radius }: Rally, [x, y]: Point): void {
  if (event === "few-understand" && Math.abs(x) < setup.pong_width / 6 + radius) return;
  pen.disc(event === "pizza-day" ? "#d98a3d" : "rgb(255 213 74 / 22%)", x, y, radius * 1.6);
  pen.disc(BALL, x, y, radius * (event === "pizza-day" ? 1.3 : 1));
  if (event !== "pizza-day") return;
  for (const turn of [0, 2.1, 4.2].map((each) => each + x / 8_000)) {
    pen.disc("#c62f22", x + 0.7 * radius * Math.cos(turn), y + 0.7 * radius * Math.sin(turn), radius / 3);
  }
}
