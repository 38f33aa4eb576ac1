// The terms of one rally. The referee has the same engine, in `games/pong/`, and a test holds the two equal.

/** The league's settings, under their own names. */
export type Numbers = Record<
  `pong_${
    | "points"
    | "lead"
    | "most_contacts"
    | "width"
    | "height"
    | "half_length"
    | "paddle_speed"
    | "ball_radius"
    | "ball_speed"
    | "ball_speed_step"
    | "ball_top_speed"
    | "event_cycle"
    | "halving_points"
    | "brrr_percent"
    | "difficulty_half_length"
    | "tax_half_length"
    | "gap_half_length"
    | "obstacle_speed"
    | "work_growth"
    | "work_half_length"
    | "job_centre_s"
    | "break_ms"
    | "announcement_ms"
    | "countdown_ms"}`,
  number
>;

export type Setup = Numbers & { seed: number };

export const EVENTS = [
  "halving",
  "brrr",
  "pizza-day",
  "difficulty",
  "tax",
  "capital-controls",
  "few-understand",
  "proof-of-work",
  "job-centre",
] as const;

export type Meme = (typeof EVENTS)[number];

export interface Rally {
  setup: Setup;
  number: number;
  event: Meme | null;
  radius: number;
  halfLength: number;
  points: number;
  serveSlope: number;
}

export const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48_271;
const STREAM_STEP = 1_000_003;
const LEAST_SLOPE = 10;
const SLOPES = 36;

function draws(seed: number, stream: number): () => number {
  let state = ((((seed + stream * STREAM_STEP) % (MODULUS - 1)) + 1) * MULTIPLIER) % MODULUS;
  return () => {
    state = (state * MULTIPLIER) % MODULUS;
    return state;
  };
}

function schedule(setup: Setup): (Meme | null)[] {
  const slots = Array.from({ length: setup.pong_event_cycle }, (_, index) => EVENTS[index] ?? null);
  const draw = draws(setup.seed, 0);
  for (let last = slots.length - 1; last > 0; last--) {
    const other = draw() % (last + 1);
    [slots[last], slots[other]] = [slots[other] ?? null, slots[last] ?? null];
  }
  return slots;
}

export function rallyOf(setup: Setup, number: number): Rally {
  const event = schedule(setup)[number % setup.pong_event_cycle] ?? null;
  const draw = draws(setup.seed, number + 1);
  const slope = LEAST_SLOPE + (draw() % SLOPES);
  return {
    setup,
    number,
    event,
    radius: event === "halving" ? Math.trunc(setup.pong_ball_radius / 2) : setup.pong_ball_radius,
    halfLength: event === "difficulty" ? setup.pong_difficulty_half_length : setup.pong_half_length,
    points: event === "halving" ? setup.pong_halving_points : 1,
    serveSlope: draw() % 2 ? slope : -slope,
  };
}

export function speedAfter({ setup, event }: Rally, hits: number): number {
  const speed = Math.min(setup.pong_ball_speed + hits * setup.pong_ball_speed_step, setup.pong_ball_top_speed);
  return event === "brrr" ? Math.trunc((speed * setup.pong_brrr_percent) / 100) : speed;
}
