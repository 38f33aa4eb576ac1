import { signal } from "@preact/signals";
import type { Problem, Seed } from "../api/generated";
import { call } from "../api/http";
import { problemOf, refusal } from "../api/problem";
import { randomId } from "../lib/random";
import { sleep } from "../lib/sleep";
import { playSound } from "../lib/sound";
import { handling, recordedKeys } from "./controls";
import { NEWEST, VERSIONS } from "./engine";
import type { Key } from "./engine/types";
import { LiveRun } from "./liveRun";
import { keepIfBest, type Splits } from "./pace";
import { delivered, delivery, submit } from "./submission";
import { msOf } from "./ticks";

const BEAT_MS = 500;
const BEATS = 3;
/** So long before the countdown ends, the league is told, so that its answer seldom holds up the start. */
const START_LEAD_MS = 400;
/** The league rejects a run that arrives sooner than it was played, and this device's clock may run a little fast. */
const marginMs = (playedMs: number) => 20 + playedMs / 2000;
/** Keys that act for as long as they are held, and so may be pressed during the countdown. */
const LASTING: Key[] = ["left", "right", "soft_drop"];

export interface Ranked {
  playerId: string;
  maxTicks: number;
  maxInputs: number;
}

export interface Plan {
  blocks: number;
  /** The run to keep pace with. */
  best: Splits;
  ranked: Ranked | null;
}

export type Phase =
  | { name: "idle" | "preparing" | "playing" | "topped-out" }
  /** 0 while the league's answer is late. */
  | { name: "countdown"; beat: number }
  | { name: "finished"; isPracticeBest: boolean }
  | { name: "refused"; problem: Problem };

/** Two requests for a seed that overtook each other would cancel the wrong one. */
let lastSeed: Promise<unknown> = Promise.resolve();

/** One run after another, from the countdown to the end. */
export class Session {
  readonly phase = signal<Phase>({ name: "idle" });
  run: LiveRun | null = null;
  plan: Plan | null = null;
  private seed: Seed | null = null;
  private readonly keysDown = new Set<Key>();

  get isRunning(): boolean {
    return ["preparing", "countdown", "playing"].includes(this.phase.peek().name);
  }

  stop(): void {
    [this.run, this.plan, this.seed] = [null, null, null];
    this.phase.value = { name: "idle" };
  }

  async start(wanted: Plan): Promise<void> {
    this.stop();
    const plan = { ...wanted };
    this.plan = plan;
    try {
      await this.countDown(plan);
    } catch (error) {
      if (this.plan === plan) this.refuse(problemOf(error));
    }
  }

  input(key: Key, down: boolean, atMs: number, from: "keyboard" | "touch"): void {
    if (this.plan?.ranked && from !== "keyboard") return;
    if (down) this.keysDown.add(key);
    else this.keysDown.delete(key);
    if (this.phase.peek().name !== "playing") return;
    this.run?.input(key, down, atMs);
    this.catchUp(atMs);
  }

  catchUp(nowMs: number): void {
    const { run, plan } = this;
    if (!run || !plan || this.phase.peek().name !== "playing") return;
    run.catchUp(nowMs);
    if (plan.ranked && (run.game.tick >= plan.ranked.maxTicks || run.events.length > plan.ranked.maxInputs)) {
      this.refuse(refusal("This run has grown too long to count.", 422, "blockfill.limits").problem);
    } else if (run.game.status === "finished") {
      this.finish(run, plan);
    } else if (run.game.status === "topped-out") {
      playSound("loss");
      this.phase.value = { name: "topped-out" };
    }
  }

  /** After each wait, a restart may have put another plan in this one's place. */
  private async countDown(plan: Plan): Promise<void> {
    const seed = plan.ranked && (await this.takeSeed(plan, plan.ranked));
    if (this.plan !== plan) return;
    const engine = seed ? VERSIONS[seed.engine] : NEWEST.engine;
    if (!engine) throw refusal("The league has a newer version of Blockfill. Reload the page.");
    const blocks = seed?.blocks ?? plan.blocks;
    const run = new LiveRun(engine, { seed: seed?.seed ?? randomId(), blocks, handling: handling.peek() });
    [this.run, this.seed] = [run, seed];
    for (let beat = BEATS; beat > 0; beat--) {
      this.phase.value = { name: "countdown", beat };
      playSound("count");
      await sleep(beat > 1 ? BEAT_MS : BEAT_MS - START_LEAD_MS);
      if (this.plan !== plan) return;
    }
    const lastBeat = sleep(START_LEAD_MS).then(() => {
      if (this.plan === plan && this.isRunning) this.phase.value = { name: "countdown", beat: 0 };
    });
    if (seed) await call("StartRun", { id: seed.id });
    await lastBeat;
    if (this.plan !== plan) return;
    run.startMs = performance.now();
    for (const key of this.keysDown) if (LASTING.includes(key)) run.input(key, true, run.startMs);
    playSound("start");
    this.phase.value = { name: "playing" };
  }

  private takeSeed(plan: Plan, { playerId }: Ranked): Promise<Seed | null> {
    this.phase.value = { name: "preparing" };
    const seed = lastSeed.then(async () => {
      // A new seed would cancel that of a run which is still on its way.
      const seen = delivery.peek();
      await delivered(playerId);
      if (this.plan !== plan) return null;
      const answer = delivery.peek();
      delivery.value = null;
      // A refused run is in no list, so a quick restart would lose it without a word.
      if (answer !== seen && answer?.state === "refused") {
        const { detail, status, rule } = answer.problem;
        throw refusal(`Your last run was not accepted. ${detail}`, status, rule);
      }
      return call("IssueSeed", { engine: NEWEST.version });
    });
    lastSeed = seed.catch(() => null);
    return seed;
  }

  private finish(run: LiveRun, { ranked }: Plan): void {
    if (ranked && this.seed) {
      const ticks = run.game.tick + 1;
      const inputs = run.engine.writeLog(run.events);
      const request = { id: this.seed.id, ticks, handling: run.game.setup.handling, keys: recordedKeys(), inputs };
      submit(ranked.playerId, request, run.startMs + msOf(ticks) + marginMs(msOf(ticks)) - performance.now());
    }
    playSound("win");
    this.phase.value = { name: "finished", isPracticeBest: !ranked && keepIfBest(run.splits) };
  }

  private refuse(problem: Problem): void {
    this.phase.value = { name: "refused", problem };
  }
}
