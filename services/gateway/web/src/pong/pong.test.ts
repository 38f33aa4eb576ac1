import { expect, test } from "vitest";
import type { ClientFrame } from "../api/frames";
import { botOf, type Strength } from "./bot";
import { Court, type Steer } from "./court";
import { defenderOf, type Side } from "./engine/flight";
import { afterMove, firstPosition, SIDES } from "./engine/position";
import type { Setup } from "./engine/rally";
import { LiveCourt, type Told } from "./liveCourt";

const SETUP: Setup = {
  ...{ pong_points: 21, pong_lead: 2, pong_most_contacts: 5000, pong_width: 160_000, pong_height: 90_000 },
  ...{ pong_half_length: 9000, pong_paddle_speed: 2400, pong_ball_radius: 1200, pong_ball_speed: 1000 },
  ...{ pong_ball_speed_step: 60, pong_ball_top_speed: 2600, pong_event_cycle: 21, pong_halving_points: 2 },
  ...{ pong_brrr_percent: 150, pong_difficulty_half_length: 6000, pong_tax_half_length: 9000 },
  ...{ pong_gap_half_length: 18_000, pong_obstacle_speed: 400, pong_work_growth: 1500, pong_work_half_length: 18_000 },
  ...{ pong_job_centre_s: 1, pong_break_ms: 1200, pong_announcement_ms: 3000, pong_countdown_ms: 3000, seed: 7 },
};
const FRAME_MS = 20;

function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return state / 2 ** 31;
  };
}

const told = (moves: string[], asOfMs: number): Told => ({
  ...{ id: "m", status: "playing", paused: false, setup: SETUP, moves },
  clock: { as_of_ms: asOfMs, remaining_ms: [], running_side: null, deadline_ms: null },
});

test.each<[Strength, Strength]>([
  ["pleb", "hodler"],
  ["hodler", "satoshi"],
])("%s loses to %s", (weaker, stronger) => {
  const steers = [botOf(weaker, seeded(1)), botOf(stronger, seeded(2))] as [Steer, Steer];
  const court = new Court(firstPosition(SETUP), steers, { report: () => {}, sound: () => {} });
  court.running = true;
  while (court.tracks.length > 0) court.advance(FRAME_MS);
  expect(court.score[0]).toBeLessThan(12);
  expect(court.score[1]).toBeGreaterThanOrEqual(21);
});

/** Two browsers and a referee that keeps time as the league's does. */
function playOver(delayMs: number, withheldMs = (_side: Side, _ply: number) => 0) {
  let [now, sinceMs, position, moves] = [0, 0, firstPosition(SETUP), [] as string[]];
  const post: { atMs: number; deliver(): void }[] = [];
  function later(deliver: () => void, extraMs = 0) {
    post.push({ atMs: now + delayMs + extraMs, deliver });
    post.sort((one, other) => one.atMs - other.atMs);
  }
  let comingAtOnce = 0;
  const seen = { latestMs: 0, flying: 0, waitingAtFarEnd: 0, waitingAtOwnEnd: 0, hurried: 0, events: new Set() };

  function judge(side: Side, frame: ClientFrame) {
    if (frame.type !== "move" || frame.ply !== position.contacts[side]) return;
    const [before, move] = [position, `${side}:${frame.move}`];
    const dueMs = sinceMs + ((Math.min(...before.flights.map((each) => each.arrival.tick)) - before.tick) * 1000) / 60;
    [position, moves] = [afterMove(before, move), [...moves, move]];
    seen.latestMs = Math.max(seen.latestMs, now - dueMs);
    seen.events.add(before.rally.event);
    if (position.rally !== before.rally) sinceMs = Math.max(now, dueMs) + (position.rally.event ? 3000 : 1200);
    else if (position.tick > before.tick) sinceMs = Math.max(now, dueMs);
    const match = told(moves, sinceMs);
    for (const game of games) later(() => game.hear(match));
  }

  const games = SIDES.map((side) => {
    const send = (frame: ClientFrame) =>
      later(() => judge(side, frame), frame.type === "move" ? withheldMs(side, frame.ply) : 0);
    return new LiveCourt(told([], 0), side, botOf("hodler", seeded(side + 1)), { send, sound() {}, now: () => now });
  });
  while (games.some(({ court }) => court.tracks.length > 0)) {
    now += FRAME_MS;
    while (post[0] && post[0].atMs <= now) post.shift()?.deliver();
    for (const [side, game] of games.entries()) {
      const before = game.court.tracks.map((track) => [track, track.at] as const);
      game.advance(FRAME_MS);
      if (game.court.tracks.filter(({ flight }) => defenderOf(flight) === side).length > 1) comingAtOnce++;
      for (const [track, at] of before.filter(([each]) => game.court.tracks.includes(each))) {
        const own = defenderOf(track.flight) === side;
        seen[track.at > at ? "flying" : own ? "waitingAtOwnEnd" : "waitingAtFarEnd"]++;
        if (own && track.at - at > 1.21) seen.hurried++;
      }
    }
  }
  return { ...seen, comingAtOnce, scores: games.map(({ court }) => court.score), score: position.score };
}

test.each([80, 160])("with %i ms each way, a ball comes at its true speed, and hardly ever stands still", (delayMs) => {
  const seen = playOver(delayMs);
  expect(seen.events.size).toBe(10);
  expect(seen.scores).toEqual([seen.score, seen.score]);
  expect([seen.waitingAtOwnEnd, seen.hurried]).toEqual([0, 0]);
  expect(seen.waitingAtFarEnd / seen.flying).toBeLessThan(0.02);
  // The referee allows 1,000.
  expect(seen.latestMs).toBeLessThan(2 * delayMs + 250);
});

test.each([0, 1])("a player who withholds every other report cannot send both balls at once (%i)", (parity) => {
  const seen = playOver(20, (side, ply) => (side === 1 && ply % 2 === parity ? 900 : 0));
  expect(seen.events.has("pizza-day")).toBe(true);
  expect(seen.comingAtOnce).toBe(0);
});

test("a hit that the league never got is repeated, and taken back when the league says that it was missed", () => {
  let now = 0;
  const sent: ClientFrame[] = [];
  const follow: Steer = ({ tracks }) => tracks[0]?.flight.arrival.y ?? 0;
  const game = new LiveCourt(told([], 0), 0, follow, { send: (frame) => sent.push(frame), sound() {}, now: () => now });
  for (; sent.length === 0; now += FRAME_MS) game.advance(FRAME_MS);
  expect([game.court.score, game.court.tracks[0]?.flight.start.hits]).toEqual([[0, 0], 1]);
  now += 500;
  game.sendPaddle("bull");
  expect(sent.map(({ type }) => type)).toEqual(["move", "paddle", "move"]);
  expect(sent[2]).toEqual(sent[0]);
  game.hear(told(["0:x"], now + 1000));
  expect([game.court.score[0], game.court.rally.number, game.court.wait]).toEqual([0, 1, 60]);
});
