// A match as a row of contacts: each time a ball reaches a paddle's line, that paddle's place decides.
import { defenderOf, type Flight, fly, halfHeight, rebound, type Side } from "./flight";
import { type Rally, rallyOf, type Setup, speedAfter } from "./rally";

export type Pair<T = number> = [T, T];

/** Where it was last known to be, and when. */
interface Paddle {
  y: number;
  tick: number;
  halfLength: number;
}

export interface Position {
  rally: Rally;
  /** The side to which this rally was served, and the score then. */
  receiver: Side;
  servedAt: Pair;
  /** All contacts up to this tick of the rally have been judged. */
  tick: number;
  /** None are left once the match is over. */
  flights: Flight[];
  paddles: Pair<Paddle>;
  score: Pair;
  contacts: Pair;
}

export const SIDES = [0, 1] as const;

export const other = (side: Side): Side => (side ? 0 : 1);

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

const put = <T>(pair: Pair<T>, side: Side, value: T): Pair<T> => (side ? [pair[0], value] : [value, pair[1]]);

const dueTick = ({ flights }: Position) => Math.min(...flights.map(({ arrival }) => arrival.tick));

/** The ball that this side must answer next, unless another contact comes first. */
export const due = (position: Position, side: Side) =>
  position.flights.find((each) => defenderOf(each) === side && each.arrival.tick === dueTick(position));

/** The least and the greatest place at which that side's paddle can be by the next contact. */
export function reach(position: Position, side: Side): Pair {
  const [{ setup }, { y, tick, halfLength }] = [position.rally, position.paddles[side]];
  const way = setup.pong_paddle_speed * (dueTick(position) - tick);
  const limit = halfHeight(setup) - halfLength;
  return [Math.max(-limit, y - way), Math.min(limit, y + way)];
}

function served(rally: Rally, receiver: Side, score: Pair, contacts: Pair): Position {
  const speed = speedAfter(rally, 0);
  const serve = { tick: 0, x: 0, y: 0, vy: Math.trunc((speed * rally.serveSlope) / 100), hits: 0, returns: 0 };
  const sides = rally.event === "pizza-day" ? [receiver, other(receiver)] : [receiver];
  const flights = sides.map((side, ball) => fly(rally, ball, { ...serve, vx: side ? speed : -speed }));
  const paddle = { y: 0, tick: 0, halfLength: rally.halfLength };
  return { rally, receiver, servedAt: score, tick: 0, flights, paddles: [paddle, paddle], score, contacts };
}

export const firstPosition = (setup: Setup) => served(rallyOf(setup, 0), 0, [0, 0], [0, 0]);

function returned(rally: Rally, { ball, arrival }: Flight, paddle: Paddle): Flight {
  const speed = speedAfter(rally, arrival.hits + 1);
  const vy = rebound(speed, arrival.y - paddle.y, paddle.halfLength + rally.radius);
  return fly(rally, ball, { ...arrival, vx: arrival.vx > 0 ? -speed : speed, vy, hits: arrival.hits + 1 });
}

function grown({ setup, event }: Rally, paddle: Paddle): Paddle {
  if (event !== "proof-of-work") return paddle;
  const halfLength = clamp(paddle.halfLength + setup.pong_work_growth, paddle.halfLength, setup.pong_work_half_length);
  const limit = halfHeight(setup) - halfLength;
  return { y: clamp(paddle.y, -limit, limit), tick: paddle.tick, halfLength };
}

export const sideOf = (move: string): Side => (move.startsWith("0") ? 0 : 1);

/** `move` is a legal one: a side and its paddle's place, as in `0:-1200`, or `1:x` for silence. */
export function afterMove(position: Position, move: string): Position {
  const [{ rally }, side] = [position, sideOf(move)];
  const flight = due(position, side);
  if (!flight) throw new Error(`No ball is due for the move ${move}.`);
  const { tick } = flight.arrival;
  const silent = move.endsWith("x");
  const paddle = silent ? position.paddles[side] : { ...position.paddles[side], y: Number(move.slice(2)), tick };
  const hit = !silent && Math.abs(flight.arrival.y - paddle.y) <= paddle.halfLength + rally.radius;
  const flights = position.flights.flatMap((each) =>
    each !== flight ? [each] : hit ? [returned(rally, flight, paddle)] : [],
  );
  const score = hit ? position.score : put(position.score, other(side), position.score[other(side)] + rally.points);
  const contacts = put(position.contacts, side, position.contacts[side] + 1);
  const paddles = put(position.paddles, side, hit ? grown(rally, paddle) : paddle);
  const after = { ...position, flights, paddles, score, contacts };
  // Two contacts of one tick count together, so that it never matters which is reported first.
  if (dueTick(after) === tick) return after;
  const { pong_points, pong_lead, pong_most_contacts } = rally.setup;
  const isWon = Math.max(...score) >= pong_points && Math.abs(score[0] - score[1]) >= pong_lead;
  if (isWon || contacts[0] + contacts[1] >= pong_most_contacts) return { ...after, tick, flights: [] };
  if (flights.length > 0) return { ...after, tick };
  const gain = score[0] - position.servedAt[0] - (score[1] - position.servedAt[1]);
  const receiver = gain === 0 ? position.receiver : gain > 0 ? 1 : 0;
  return served(rallyOf(rally.setup, rally.number + 1), receiver, score, contacts);
}
