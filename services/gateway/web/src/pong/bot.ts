import type { Steer } from "./court";
import { defenderOf, type Flight } from "./engine/flight";
import { clamp } from "./engine/position";

/**
 * A bot misjudges each ball by up to `error` paddles' half-lengths, and by `nerves` more with each hit of the rally.
 * It waits for `reaction` of the ball's flight, and moves at `pace` of a paddle's speed.
 */
export const STRENGTHS = {
  pleb: { name: "Pleb", error: 1.45, nerves: 0.1, reaction: 0.4, pace: 0.35 },
  hodler: { name: "Hodler", error: 1.05, nerves: 0.05, reaction: 0.25, pace: 0.55 },
  satoshi: { name: "Satoshi", error: 0.8, nerves: 0.02, reaction: 0.1, pace: 1 },
};

export type Strength = keyof typeof STRENGTHS;

export function botOf(strength: Strength, random: () => number = Math.random): Steer {
  const { error, nerves, reaction, pace } = STRENGTHS[strength];
  let judged: { flight: Flight; y: number } | undefined;
  return ({ tracks, paddles, rally: { setup } }, side, ticks) => {
    const { y } = paddles[side];
    const way = setup.pong_paddle_speed * pace * ticks;
    const flight = tracks.find(
      (track) => defenderOf(track.flight) === side && track.at >= reaction * track.flight.path.length,
    )?.flight;
    if (!flight) return y + clamp(-y, -way / 4, way / 4);
    if (judged?.flight !== flight) {
      const spread = setup.pong_half_length * (error + nerves * flight.start.hits);
      judged = { flight, y: flight.arrival.y + spread * (2 * random() - 1) };
    }
    return y + clamp(judged.y - y, -way, way);
  };
}
