// A ball's way from one paddle's line to the next. The origin is the middle of the field, and side 0 defends negative x.
import type { Rally, Setup } from "./rally";

export const TICKS_A_SECOND = 60;
export const OFFICE_HALF_WIDTH = 4_000;
export const WALL_HALF_WIDTH = 1_000;
const PADDLE_INSET = 12_000;
const YIELD = 3_000;

export type Side = 0 | 1;
export type Point = [x: number, y: number];

export interface Ball {
  tick: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  hits: number;
  /** How often in a row the office or the wall has sent it back. */
  returns: number;
}

export interface Flight {
  /** Which of a rally's balls it is. */
  ball: number;
  start: Ball;
  arrival: Ball;
  /** Where it is at each tick, from its start to its arrival. */
  path: Point[];
}

export const defenderOf = ({ arrival }: Flight): Side => (arrival.vx < 0 ? 0 : 1);

export const halfHeight = (setup: Setup) => Math.trunc(setup.pong_height / 2);

/** How far a paddle's face is from the centre line. */
export const paddleLine = (setup: Setup) => Math.trunc(setup.pong_width / 2) - PADDLE_INSET;

export const rebound = (speed: number, offset: number, span: number) => Math.trunc((speed * offset) / span);

/** The middle and the half-length of the tax office, or of the wall's gap. */
export function obstacle({ setup, event }: Rally, tick: number, returns: number): [middle: number, half: number] {
  const half = event === "tax" ? setup.pong_tax_half_length : setup.pong_gap_half_length;
  const swing = halfHeight(setup) - half;
  const middle = swing - Math.abs(((tick * setup.pong_obstacle_speed + swing) % (4 * swing)) - 2 * swing);
  return [middle, event === "tax" ? Math.max(0, half - returns * YIELD) : half + returns * YIELD];
}

/** The ball's new speed across the field, or null if it gets through. */
function sentBack(rally: Rally, tick: number, y: number, speed: number, vy: number, returns: number): number | null {
  const [middle, half] = obstacle(rally, tick, returns);
  if (rally.event === "capital-controls") return Math.abs(y - middle) > half - rally.radius ? vy : null;
  const span = half + rally.radius;
  return half > 0 && Math.abs(y - middle) <= span ? rebound(speed, y - middle, span) : null;
}

/** The speed across the field of a ball that touches an end of the office, which it must outrun. Otherwise 0. */
function glanced(rally: Rally, tick: number, y: number, vy: number, returns: number): number {
  const [middle, half] = obstacle(rally, tick, returns);
  if (half === 0 || Math.abs(y - middle) > half + rally.radius) return 0;
  const speed = Math.max(Math.abs(vy), 2 * rally.setup.pong_obstacle_speed);
  return y > middle ? speed : -speed;
}

export function fly(rally: Rally, ball: number, start: Ball): Flight {
  const { setup, radius, event } = rally;
  let { x, y, vx, vy, returns } = start;
  const [line, edge] = [paddleLine(setup) - radius, halfHeight(setup) - radius];
  const gate = event === "job-centre" ? 0 : radius + (event === "tax" ? OFFICE_HALF_WIDTH : WALL_HALF_WIDTH);
  let approaching = (event === "tax" || event === "capital-controls" || event === "job-centre") && x !== 0;
  let [way, passing] = [Math.sign(vx), false];
  const path: Point[] = [[x, y]];
  while (x * way < line) {
    x += vx;
    y += vy;
    if (Math.abs(y) > edge) [y, vy] = [2 * edge * Math.sign(y) - y, -vy];
    if (approaching && x * way >= -gate) {
      approaching = false;
      if (event === "job-centre") {
        x = 0;
        for (let tick = 0; tick < setup.pong_job_centre_s * TICKS_A_SECOND; tick++) path.push([x, y]);
      } else {
        const after = sentBack(rally, start.tick + path.length, y, Math.abs(vx), vy, returns);
        if (after === null) [returns, passing] = [0, event === "tax"];
        else [x, vx, vy, way, returns] = [-gate * way, -vx, after, -way, returns + 1];
      }
    } else if (passing && Math.abs(x) < gate) {
      const after = glanced(rally, start.tick + path.length, y, vy, start.returns);
      if (after !== 0) [vy, passing] = [after, false];
    }
    if (x * way > line) x = line * way;
    path.push([x, y]);
  }
  return { ball, start, arrival: { ...start, tick: start.tick + path.length - 1, x, y, vx, vy, returns }, path };
}
