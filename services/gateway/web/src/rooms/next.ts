// The one thing to do next in a room, for whoever is looking. Its sentences are as in `wording.ts`.
import type { Room } from "../api/generated";
import { localTime } from "../lib/format";
import { isFinal, standingReport, tally } from "./scores";
import {
  disputeCause,
  judges,
  named,
  proposed,
  reportSentence,
  resultHeadline,
  resultReason,
  scoreSentence,
  whom,
} from "./wording";

export type Step = "check-in" | "host" | "join";
export type Task = Step | "claim" | "game" | "report" | "confirm" | "proposal" | "account" | "rule";

export interface Next {
  /** Null if the viewer can only wait. */
  task: Task | null;
  headline: string;
  detail: string;
  /** What is counted down to, and what happens then. */
  clock: { to: number; outcome: string } | null;
}

export interface Context {
  now: number;
  admin?: boolean;
  /** The game's `host_shares`. */
  shares?: string;
}

const STEPS = {
  "check-in": { own: "Check in", theirs: "check in" },
  host: { own: "Host the game and share the lobby", theirs: "share the lobby" },
  join: { own: "Join the lobby", theirs: "join the lobby" },
};

export const isStep = (stage: string | null): stage is Step => stage !== null && Object.hasOwn(STEPS, stage);

export function whatNext(room: Room, context: Context): Next {
  const { stage, proposal, my_side } = room;
  const next = isStep(stage) ? atStep(room, stage, context) : (STAGES[stage] ?? ended)(room, context);
  // A step or an answer has a deadline, so a proposal does not push it aside.
  const free = stage === "scheduled" || stage === "play";
  if (!free || !proposal || proposal.side === my_side || !room.actions.includes(proposal.kind)) return next;
  const headline = `${named(proposal.side)} asks ${proposed(proposal)}`;
  return { ...next, task: "proposal", headline, detail: "Nothing changes unless you agree." };
}

const until = (to: number | null, outcome: string) => (to === null ? null : { to, outcome });

const can = (room: Room, task: Task) => (room.actions.includes(task) ? task : null);

/** To a player who cannot act, their own side is their captain. */
const awaitedName = (room: Room, side: number) => (side === room.my_side ? "your captain" : named(side));

const expiry = (room: Room) =>
  until(
    room.expires_ms ?? room.deadline_ms,
    `With no result by then, the match ${room.terms?.unreported === "admins" ? "goes to the admins" : "is void"}.`,
  );

function scheduled(room: Room): Next {
  const checksIn = room.format === "series" ? "A captain of each side checks in" : "Both players check in";
  return {
    task: null,
    headline: room.start_ms === null ? "The match is agreed" : `Starts on ${localTime(room.start_ms)}`,
    detail: `${checksIn} here before the start.${room.actions.includes("roster") ? " Until then, see to your roster." : ""}`,
    clock: until(room.deadline_ms, "Then check-in opens."),
  };
}

function atStep(room: Room, step: Step, context: Context): Next {
  if (room.claimed_by !== null) return claimed(room, step, room.claimed_by);
  const [late = 0] = room.awaited;
  const both = room.awaited.length > 1;
  const task = room.my_side !== null && room.awaited.includes(room.my_side) ? can(room, step) : null;
  const overdue = room.deadline_ms !== null && context.now >= room.deadline_ms;
  const forfeits = step === "check-in" && room.terms?.missed_check_in === "forfeit";
  const claims = `${both ? "a side that has checked in" : whom(room, 1 - late)} can claim a no-show`;
  const clock = forfeits
    ? until(room.deadline_ms, "Whoever has not checked in by then forfeits.")
    : overdue
      ? expiry(room)
      : until(room.deadline_ms, `After that, ${claims}.`);
  const lateness = overdue && !forfeits ? `The time is up, so ${claims}.` : "";
  if (task) return { task, headline: STEPS[step].own, detail: lateness || instruction(room, step, context), clock };
  if (overdue && can(room, "claim")) {
    const detail = "Claim a no-show, or give them a little longer. A claim that they do not answer wins you the match.";
    return { task: "claim", headline: `${named(late)} did not ${STEPS[step].theirs} in time`, detail, clock };
  }
  const headline = `Waiting for ${both ? "both sides" : awaitedName(room, late)} to ${STEPS[step].theirs}`;
  const hint = step === "host" && room.my_side === 1 - late ? "Its details will come in the chat." : "";
  return { task: null, headline, detail: lateness || hint, clock };
}

function instruction(room: Room, step: Step, { shares = "how to join" }: Context): string {
  if (step === "check-in") return "Tell the other side that you are here and ready to play.";
  if (step === "host") return `Create the game, and send ${shares} in the chat. The league never sees it.`;
  return `${named(room.host)} has sent the details in the chat. Join in the game, then say so here.`;
}

function claimed(room: Room, step: Step, by: number): Next {
  const accused = 1 - by;
  const clock = until(room.deadline_ms, `With no answer by then, ${whom(room, by)} will win by forfeit.`);
  if (room.my_side === accused && can(room, step)) {
    const detail = `${STEPS[step].own} now, or contest the claim, which takes it to the ${judges(room)}.`;
    return { task: step, headline: `${named(by)} claims that you did not show`, detail, clock };
  }
  const headline = `Waiting for ${awaitedName(room, accused)} to answer a no-show claim`;
  return { task: null, headline, detail: `The answer is to ${STEPS[step].theirs}, or to contest it.`, clock };
}

function play(room: Room): Next {
  const clock = expiry(room);
  const number = room.game_winners.length + 1;
  const long = room.best_of > 1;
  // A series has no step for joining.
  const joining = room.format === "series" && number === 1 && room.my_side !== null;
  const lobby = joining ? "The lobby's details are in the chat. " : "";
  const decided = isFinal(tally(room.game_winners), room.best_of);
  if (long && !decided && can(room, "game")) {
    return { task: "game", headline: `Play game ${number}, then enter who won`, detail: lobby, clock };
  }
  if (can(room, "report")) {
    const headline = long ? "Send in the final score" : "Play, then report who won";
    return {
      task: "report",
      headline,
      detail: `${lobby}Keep a screenshot of the end screen, in case of a dispute.`,
      clock,
    };
  }
  const detail = room.my_side === null ? "" : `${lobby}Your captain enters the results.`;
  if (decided) return { task: null, headline: "Waiting for a captain to send in the final score", detail, clock };
  return { task: null, headline: `${long ? `Game ${number}` : "The game"} is being played`, detail, clock };
}

function answer(room: Room): Next {
  const [side = 0] = room.awaited;
  const report = standingReport(room, 1 - side);
  const result = report ? scoreSentence(room, report.score) : "the match is over";
  const outcome = room.terms?.unanswered === "admins" ? "it goes to the admins" : "the league confirms it";
  const clock = until(room.deadline_ms, `With no answer by then, ${outcome}.`);
  if (report && side === room.my_side && can(room, "confirm")) {
    const detail = `Agree if that is right. An objection goes to the ${judges(room)}${room.terms?.evidence_required ? ", and needs a screenshot" : ""}.`;
    return { task: "confirm", headline: reportSentence(room, report), detail, clock };
  }
  const headline = `Waiting for ${awaitedName(room, side)} to confirm the result`;
  return { task: null, headline, detail: `The report says that ${result}.`, clock };
}

/** Whether the viewer's side could still tell the admins its view, and has not. */
const owesAccount = (room: Room) =>
  room.actions.includes("dispute") && !room.statements.some(({ side }) => side === room.my_side);

function admins(room: Room, { admin }: Context): Next {
  const cause = `${disputeCause(room)}.`;
  if (admin && room.my_side === null) {
    return { task: "rule", headline: "This match needs a ruling", detail: cause, clock: null };
  }
  if (owesAccount(room)) {
    const detail = `${cause} The ${judges(room)} decide by what both sides tell and show them.`;
    return { task: "account", headline: `Give the ${judges(room)} your side`, detail, clock: null };
  }
  const settles = can(room, "report") ? " Until they rule, a score on which both sides agree still settles it." : "";
  return { task: null, headline: `Waiting for the ${judges(room)} to rule`, detail: cause + settles, clock: null };
}

function ended(room: Room, context: Context): Next {
  const headline = resultHeadline(room);
  if (!room.dispute) return { task: null, headline, detail: resultReason(room), clock: null };
  const detail = `The result is disputed. It stands until the ${judges(room)} rule.`;
  return { task: admins(room, context).task, headline, detail, clock: null };
}

const STAGES: Record<string, (room: Room, context: Context) => Next> = { scheduled, play, answer, admins, ended };
