import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { call } from "../api/http";
import { refusal, UNREACHABLE } from "../api/problem";
import { DEFAULT_BINDINGS, DEFAULT_HANDLING, rebound } from "./controls";
import { NEWEST } from "./engine";
import type { Key } from "./engine/types";
import { LiveRun } from "./liveRun";
import { behind } from "./pace";
import { Playback } from "./playback";
import { type Plan, Session } from "./session";
import { delivered, delivery } from "./submission";

vi.mock("../api/http", () => ({ call: vi.fn() }));
vi.mock("../lib/sound", () => ({ playSound: () => {} }));

const SEED = "0123456789abcdef".repeat(2);
const SETUP = { seed: SEED, blocks: 1, handling: DEFAULT_HANDLING };
const RANKED: Plan = { blocks: 40, best: [], ranked: { playerId: "ann", maxTicks: 600, maxInputs: 100 } };
const COUNTDOWN_MS = 1500;

let answers: Record<string, () => Promise<unknown>>;
const asked = () => vi.mocked(call).mock.calls.map(([operation]) => operation);
const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  vi.useFakeTimers();
  answers = { IssueSeed: async () => ({ id: "run", seed: SEED, engine: 1, blocks: 1 }) };
  vi.mocked(call).mockReset();
  vi.mocked(call).mockImplementation((async (operation: string) => answers[operation]?.()) as typeof call);
});
afterEach(() => void vi.useRealTimers());

async function playing(plan: Plan) {
  const session = new Session();
  void session.start(plan);
  await wait(COUNTDOWN_MS);
  return session;
}

function tap(session: Session, key: Key, from: "keyboard" | "touch" = "keyboard") {
  for (const down of [true, false]) session.input(key, down, performance.now(), from);
}

function mineOneBlock(session: Session) {
  for (const { key, down } of NEWEST.engine.readLog(
    "RrRrRrRrDdRrRrDdFfRrRrRrRrDdCcLlLlLlLlDdLlLlDdHhRrRrRrRrDdFfLlLlDdCcD",
  )) {
    session.input(key, down, performance.now(), "keyboard");
  }
}

test("a run is the same at any rate of frames, and with none", () => {
  const runs = [1000 / 30, 1000 / 144, 9000].map((frameMs) => {
    const run = new LiveRun(NEWEST.engine, SETUP);
    run.startMs = 0;
    let frameAt = 0;
    for (const [key, down, atMs] of [
      ["left", true, 105],
      ["left", false, 320],
      ["hard_drop", true, 321],
      ["hard_drop", true, 400],
      ["hard_drop", false, 5000],
    ] as const) {
      for (; frameAt < atMs; frameAt += frameMs) run.catchUp(frameAt);
      run.input(key, down, atMs);
    }
    return [run.engine.writeLog(run.events), run.game.tick, run.game.cells()];
  });
  expect(runs[0]?.slice(0, 2)).toEqual(["6L13lD281d", 300]);
  expect(runs).toEqual([runs[0], runs[0], runs[0]]);
});

test("a ranked run's first tick waits for the league's answer to its start", async () => {
  answers.StartRun = () => new Promise((resolve) => setTimeout(resolve, 3000));
  const session = await playing(RANKED);
  tap(session, "hard_drop");
  session.input("left", true, performance.now(), "keyboard");
  expect([asked(), session.phase.value]).toEqual([["IssueSeed", "StartRun"], { name: "countdown", beat: 0 }]);
  await wait(2600);
  expect(session.run?.startMs).toBe(performance.now());
  expect(session.run?.events).toEqual([{ tick: 0, key: "left", down: true }]);
});

test("touch plays in practice, which asks the league nothing, but not in a ranked run", async () => {
  const practice = await playing({ ...RANKED, ranked: null });
  tap(practice, "hard_drop", "touch");
  expect([practice.run?.game.placed, asked()]).toEqual([1, []]);
  const ranked = await playing(RANKED);
  tap(ranked, "hard_drop", "touch");
  expect(ranked.run?.events).toEqual([]);
});

test("a finished run is sent after its last tick, and through an outage before a new seed can cancel it", async () => {
  answers.SubmitRun = () => Promise.reject(refusal("Down", UNREACHABLE));
  const session = await playing(RANKED);
  await wait(1000);
  mineOneBlock(session);
  expect(session.phase.value.name).toBe("finished");
  void session.start(RANKED);
  await wait(17);
  expect(asked()).toEqual(["IssueSeed", "StartRun"]);
  await wait(5000);
  expect([delivery.value?.state, new Set(asked().slice(2))]).toEqual(["retrying", new Set(["SubmitRun"])]);
  answers.SubmitRun = async () => ({ id: "run" });
  await wait(500);
  expect(asked().slice(-2)).toEqual(["SubmitRun", "IssueSeed"]);
  expect(vi.mocked(call).mock.calls[2]?.[1]).toMatchObject({ id: "run", ticks: 61, handling: DEFAULT_HANDLING });
});

async function finished() {
  const session = await playing(RANKED);
  mineOneBlock(session);
  return session;
}

test("a submission that stalls, or meets a fault, is sent again in good time", async () => {
  const tries = [() => new Promise(() => {}), () => Promise.reject(refusal("Oops", 500)), async () => ({ id: "run" })];
  answers.SubmitRun = async () => tries.shift()?.();
  await finished();
  await wait(6000);
  expect(delivery.value).toEqual({ state: "stored", run: { id: "run" } });
});

test("a run that finds its player signed out is sent once they are back", async () => {
  answers.SubmitRun = () => Promise.reject(refusal("Sign in.", 401));
  await finished();
  await wait(1000);
  expect(delivery.value?.state).toBe("signed-out");
  answers.SubmitRun = async () => ({ id: "run" });
  void delivered("ann");
  await wait(1);
  expect(delivery.value?.state).toBe("stored");
});

test("a fault that stays does not bar the next run", async () => {
  answers.SubmitRun = () => Promise.reject(refusal("Oops", 500));
  await finished();
  await wait(6000);
  expect(delivery.value?.state).toBe("refused");
  expect((await playing(RANKED)).phase.value.name).toBe("playing");
});

test("a restart before the answer does not hide that the run was refused", async () => {
  answers.SubmitRun = () => Promise.reject(refusal("Cancelled.", 409, "blockfill.ranked"));
  const session = await finished();
  void session.start(RANKED);
  await wait(COUNTDOWN_MS);
  expect(session.phase.value).toMatchObject({ problem: { detail: "Your last run was not accepted. Cancelled." } });
  expect((await playing(RANKED)).phase.value.name).toBe("playing");
});

test("of restarts in quick succession, only the last takes a further seed and starts", async () => {
  const issue = answers.IssueSeed;
  answers.IssueSeed = () => new Promise((resolve) => setTimeout(resolve, 300)).then(issue);
  const session = new Session();
  for (let count = 0; count < 4; count++) {
    void session.start(RANKED);
    await wait(50);
  }
  await wait(3000);
  expect([asked(), session.phase.value.name]).toEqual([["IssueSeed", "IssueSeed", "StartRun"], "playing"]);
});

test("a refused start, and a run past the limit, end with the reason", async () => {
  const session = await playing(RANKED);
  session.catchUp(performance.now() + 9999);
  expect(session.phase.value.name).toBe("playing");
  session.catchUp(performance.now() + 10_000);
  expect(session.phase.value).toMatchObject({ problem: { rule: "blockfill.limits" } });
  answers.StartRun = () => Promise.reject(refusal("Lapsed", 409, "blockfill.ranked"));
  expect((await playing(RANKED)).phase.value).toMatchObject({ problem: { detail: "Lapsed" } });
});

test("a replay shows the same at a tick, from whichever side it is sought", () => {
  const playback = new Playback(NEWEST.engine, SETUP, NEWEST.engine.readLog("5L20lDd30CcDd70Dd"));
  const at = (tick: number) => structuredClone([playback.seek(tick).rows, playback.game.cells(), playback.game.placed]);
  const forwards = [24, 25, 55, 125].map(at);
  expect(forwards.map((each) => each[2])).toEqual([0, 1, 2, 3]);
  expect([125, 55, 25, 24].map(at)).toEqual(forwards.toReversed());
});

test("the pace is that of the last block, until the next is overdue by more", () => {
  const best = [100, 200, 300];
  expect([behind([], best, 100), behind([], best, 110), behind([90], [], 500)]).toEqual([null, 10, null]);
  expect([200, 205].map((tick) => behind([90], best, tick))).toEqual([-10, 5]);
  expect([220, 240].map((tick) => behind([130], best, tick))).toEqual([30, 40]);
});

test("a key that is given to one action is taken from another", () => {
  const { left, clockwise } = rebound(DEFAULT_BINDINGS, "left", 1, "ArrowUp");
  expect([left, clockwise]).toEqual([["ArrowLeft", "ArrowUp"], ["KeyX"]]);
  expect(rebound(DEFAULT_BINDINGS, "hold", 0, null).hold).toEqual(["ShiftLeft"]);
});
