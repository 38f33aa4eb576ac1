// What each event adds to the field.
import { type Court, placeAt } from "./court";
import { OFFICE_HALF_WIDTH, obstacle, WALL_HALF_WIDTH } from "./engine/flight";
import { clamp } from "./engine/position";
import type { Meme } from "./engine/rally";
import type { Pen } from "./pen";

const FAINT = "rgb(255 255 255 / 6%)";
const TILE = 10_000;
const BRICK = 3_000;

type Scenery = (pen: Pen, court: Court) => void;

/** Calls back with the middle of each tile of the field, and its number on a chessboard. */
function eachTile({ rally: { setup } }: Court, draw: (x: number, y: number, number: number) => void): void {
  const [columns, rows] = [Math.ceil(setup.pong_width / 2 / TILE), Math.ceil(setup.pong_height / 2 / TILE)];
  for (let column = -columns; column <= columns; column++) {
    for (let row = -rows; row <= rows; row++) draw(column * TILE, row * TILE, Math.abs(column + row));
  }
}

/** The obstacle moves by the ball's own clock, so that it is where the ball meets it. */
function shownObstacle({ rally, tracks: [track] }: Court): [middle: number, half: number] {
  return obstacle(rally, track ? track.flight.start.tick + Math.max(0, track.at) : 0, track?.flight.start.returns ?? 0);
}

export const SCENERY: Record<Meme, Scenery> = {
  halving(pen, { rally: { setup } }) {
    for (let half = setup.pong_height / 2; half > 2_000; half /= 2) pen.disc(FAINT, 0, 0, half);
  },
  brrr(pen, { tracks }) {
    for (const { flight, at } of tracks) {
      for (let note = 1; note <= 6 && at > 3 * note; note++) {
        const [x, y] = placeAt(flight, at - 3 * note);
        pen.box(`rgb(140 225 160 / ${70 - 10 * note}%)`, x, y + (note % 2 ? 900 : -900), 1_700, 900, 200);
        pen.disc("rgb(15 58 34 / 70%)", x, y + (note % 2 ? 900 : -900), 500);
      }
    }
  },
  "pizza-day"(pen, court) {
    eachTile(court, (x, y, number) => number % 2 && pen.box(FAINT, x, y, TILE / 2, TILE / 2));
  },
  difficulty(pen, { rally: { setup } }) {
    for (let step = 0; step < 8; step++) {
      const x = (setup.pong_width / 18) * (step + 0.5);
      for (const way of [-1, 1]) pen.box(FAINT, way * x, 0, 3_500, (setup.pong_height / 2) * (1 - step / 9));
    }
  },
  tax(pen, court) {
    const [middle, half] = shownObstacle(court);
    if (half === 0) return;
    pen.box("#d9d4c7", 0, middle, OFFICE_HALF_WIDTH, half, 500);
    for (let y = 5_200; y < half - 1_000; y += 2_200) {
      for (const x of [-2_200, 0, 2_200]) for (const way of [-1, 1]) pen.box("#566170", x, middle + way * y, 650, 750);
    }
    pen.text("#b02418", "TAX", 0, middle, 3_300);
  },
  "capital-controls"(pen, court) {
    const [[middle, half], edge] = [shownObstacle(court), court.rally.setup.pong_height / 2];
    for (const way of [-1, 1]) {
      for (let far = half; way * middle + far < edge; far += BRICK) {
        const colour = far === half ? "#f2efe6" : "#c9573b";
        pen.box(colour, 0, middle + way * (far + BRICK / 2), WALL_HALF_WIDTH, BRICK / 2 - 120, 150);
      }
    }
  },
  "few-understand"(pen, { rally: { setup } }) {
    pen.box("#26264a", 0, 0, setup.pong_width / 6, setup.pong_height / 2);
    pen.text("#4a4a85", "few.", 0, 0, 16_000);
  },
  "proof-of-work"(pen, court) {
    const hits = clamp(court.tracks[0]?.flight.start.hits ?? 0, 0, 12);
    eachTile(court, (x, y) => Math.abs(x) <= (hits * TILE) / 2 && pen.box(FAINT, x, y, 4_400, 4_400, 800));
  },
  "job-centre"(pen, { rally: { setup }, tracks: [track] }) {
    const y = 6_000 - setup.pong_height / 2;
    const number = String(21 + (track?.flight.start.hits ?? 0)).padStart(3, "0");
    pen.upright(0, y + 4_000, (context) => {
      context.fillStyle = "#050b0c";
      context.fillRect(-8, -4, 16, 8);
    });
    pen.text("#ff6a55", number, 0, y + 4_000, 6_000);
    const [x, ballY] = track && track.at > 0 ? placeAt(track.flight, track.at) : [1, 0];
    if (x !== 0) return;
    const ticketY = ballY + (ballY > 0 ? -6_500 : 6_500);
    pen.box("#fffaf0", 0, ticketY, 3_800, 3_800, 500);
    pen.text("#17130f", number, 0, ticketY, 3_200);
  },
};
