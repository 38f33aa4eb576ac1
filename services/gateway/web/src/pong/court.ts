// What is on the screen, which trails what is known. Each ball has a clock of its own. One that flies toward this
// device's paddle takes exactly its true time, from when its flight became known, and rebounds at once. One that flies
// toward a distant player is slowed, so that it gets there about when their verdict gets here.
import type { Sound } from "../lib/sound";
import { defenderOf, type Flight, halfHeight, type Point, type Side, TICKS_A_SECOND } from "./engine/flight";
import { afterMove, clamp, due, type Pair, type Position, reach, SIDES } from "./engine/position";
import type { Rally } from "./engine/rally";

/** Where a side on this device wants its paddle, so many ticks after it was last asked. */
export type Steer = (court: Court, side: Side, ticks: number) => number;

export interface Track {
  flight: Flight;
  /** Ticks into the flight. Below 0 before it begins. */
  at: number;
  /** Of a ball that crosses the field: the ticks since it set out, and its pace once its verdict is known. */
  slowed?: { ticks: number; finalPace?: number };
}

/** A ball that was missed, on its way out. */
interface Stray {
  flight: Flight;
  ticks: number;
}

interface Listener {
  report(move: string, ply: number): void;
  sound(sound: Sound): void;
}

/** In ticks: two round trips of 350 ms. */
const MOST_LAG = 42;
/** A ball that was slowed too much makes that up so quickly, lest this side's next report be late. */
const CATCH_UP_TICKS = 8;
const STRAY_TICKS = 30;
/** A distant paddle is heard of every six ticks, and glides there. */
const GLIDE_TICKS = 5;

export const ticksIn = (ms: number) => (ms * TICKS_A_SECOND) / 1000;

const lengthOf = (flight: Flight) => flight.path.length - 1;

export function placeAt({ path, start }: Flight, ticks: number): Point {
  const at = clamp(ticks, 0, path.length - 1);
  const [x, y] = path[Math.floor(at)] ?? [start.x, start.y];
  const [nextX, nextY] = path[Math.ceil(at)] ?? [x, y];
  return [x + (nextX - x) * (at % 1), y + (nextY - y) * (at % 1)];
}

function headingAt(flight: Flight, ticks: number): string {
  const [[x, y], [nextX, nextY]] = [placeAt(flight, Math.floor(ticks)), placeAt(flight, Math.floor(ticks) + 1)];
  return `${Math.sign(nextX - x)} ${Math.sign(nextY - y)}`;
}

export class Court {
  rally: Rally;
  score: Pair;
  tracks: Track[] = [];
  strays: Stray[] = [];
  running = false;
  /** The wait before the ball moves is long enough to be counted down. */
  counting = false;
  readonly paddles = [
    { y: 0, halfLength: 0, heardAt: 0 },
    { y: 0, halfLength: 0, heardAt: 0 },
  ] satisfies Pair<unknown>;
  /** By how many ticks a distant side's verdicts have lately come after its ball. */
  private readonly lags: Pair = [6, 6];

  /** `position` is the latest that is known. A side without a steer is played elsewhere. */
  constructor(
    public position: Position,
    private readonly steers: Pair<Steer | null>,
    private readonly listener: Listener,
  ) {
    [this.rally, this.score] = [position.rally, position.score];
    this.jump(0);
  }

  /** Shows the known position, so many ticks after its last contact or its serve. */
  jump(ticks: number): void {
    const { rally, score, flights, tick } = this.position;
    [this.rally, this.score, this.counting] = [rally, score, ticks < -1.5 * TICKS_A_SECOND];
    this.tracks = flights.map((flight) => ({ flight, at: ticks + tick - flight.start.tick }));
    for (const side of SIDES) this.paddles[side].halfLength = this.position.paddles[side].halfLength;
  }

  /** Ticks until the ball moves. */
  get wait(): number {
    return this.tracks.length > 0 ? Math.max(0, Math.min(...this.tracks.map(({ at }) => -at))) : 0;
  }

  advance(ms: number): void {
    const ticks = ticksIn(ms);
    for (const side of SIDES) this.movePaddle(side, ticks);
    for (const stray of this.strays) stray.ticks += ticks;
    this.strays = this.strays.filter((stray) => stray.ticks < STRAY_TICKS);
    if (!this.running || this.tracks.length === 0) return;
    this.tracks = this.tracks.flatMap((track) => this.fly(track, ticks) ?? []);
    if (this.tracks.length > 0 || this.position.flights.length === 0) return;
    const { event, setup } = this.position.rally;
    this.jump(-ticksIn(event ? setup.pong_announcement_ms : setup.pong_break_ms));
    if (event) this.listener.sound("announce");
  }

  private movePaddle(side: Side, ticks: number): void {
    const [paddle, steer, { setup }] = [this.paddles[side], this.steers[side], this.rally];
    const way = setup.pong_paddle_speed * ticks;
    const step = steer
      ? clamp(steer(this, side, ticks) - paddle.y, -way, way)
      : (paddle.heardAt - paddle.y) * Math.min(1, ticks / GLIDE_TICKS);
    const limit = halfHeight(setup) - paddle.halfLength;
    paddle.y = clamp(paddle.y + step, -limit, limit);
    // The referee puts a paddle in the middle at each serve, from where a slow one cannot reach everything.
    if (steer && due(this.position, side)) paddle.y = clamp(paddle.y, ...reach(this.position, side));
  }

  /** The flight that this track's ball is on by now, if it is still in play. */
  private known({ flight }: Track): Flight | undefined {
    const { rally, flights } = this.position;
    return rally.number === this.rally.number ? flights.find(({ ball }) => ball === flight.ball) : undefined;
  }

  private isJudged(track: Track): boolean {
    return this.known(track)?.start.tick !== track.flight.start.tick;
  }

  private pace(track: Track, ticks: number): number {
    const [side, length] = [defenderOf(track.flight), lengthOf(track.flight)];
    if (this.steers[side] || !track.slowed) return 1;
    const { slowed } = track;
    if (slowed.finalPace) return slowed.finalPace;
    slowed.ticks += ticks;
    if (!this.isJudged(track)) return length / (length + this.lags[side]);
    this.lags[side] += (clamp(slowed.ticks - length, 0, MOST_LAG) - this.lags[side]) / 2;
    slowed.finalPace = Math.max(1, (length - track.at) / Math.max(CATCH_UP_TICKS, length - slowed.ticks));
    return slowed.finalPace;
  }

  /** Gives the track that the ball is on afterwards. */
  private fly(track: Track, ticks: number): Track | undefined {
    const { flight, at: before } = track;
    const [side, length] = [defenderOf(flight), lengthOf(flight)];
    const at = before + ticks * this.pace(track, ticks);
    track.at = Math.min(at, length);
    if (at < length) {
      if (before < 0 && at >= 0) this.listener.sound("serve");
      else if (before >= 0 && headingAt(flight, before) !== headingAt(flight, at)) this.listener.sound("bounce");
      return track;
    }
    if (this.steers[side] && !this.isJudged(track) && due(this.position, side)?.ball === flight.ball) this.report(side);
    if (!this.isJudged(track)) return track;
    const next = this.known(track);
    if (!next) {
      this.strays.push({ flight, ticks: 0 });
      this.score = this.position.score;
      this.listener.sound(this.steers[side] && !(side && this.steers[0]) ? "conceded" : "point");
      return undefined;
    }
    // Two balls leave together, or a distant player could time their reports so that both arrive here at once.
    if (!this.steers[side] && this.position.tick < flight.arrival.tick) return track;
    const { y, halfLength } = this.position.paddles[side];
    Object.assign(this.paddles[side], { halfLength }, this.steers[side] ? {} : { y, heardAt: y });
    this.listener.sound("hit");
    const slowed = defenderOf(next) === side ? undefined : { ticks: 0 };
    return { flight: next, at: this.steers[side] ? at - length : 0, slowed };
  }

  private report(side: Side): void {
    const move = `${side}:${clamp(Math.round(this.paddles[side].y), ...reach(this.position, side))}`;
    const ply = this.position.contacts[side];
    this.position = afterMove(this.position, move);
    this.listener.report(move, ply);
  }
}
