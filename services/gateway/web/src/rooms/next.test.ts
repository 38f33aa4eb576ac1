import { describe, expect, it } from "vitest";
import type { Room, RoomTerms, ScoreReport, Statement } from "../api/generated";
import { whatNext } from "./next";
import { winningScores } from "./scores";

const DEADLINE = 1000;
const EXPIRY = 9000;
const DUEL = { unreported: "void", unanswered: "confirm", missed_check_in: "forfeit" } as RoomTerms;
const SERIES = {
  unreported: "admins",
  unanswered: "admins",
  missed_check_in: "claim",
  evidence_required: true,
} as RoomTerms;

const report = (side: number, score: number[]) => [{ side, score, standing: true }] as ScoreReport[];
const series = { format: "series", best_of: 5, terms: SERIES };
const objection = { cause: "objection", since_ms: 0 };

function room(fields: Partial<Room>): Room {
  const blank = { awaited: [], actions: [], reports: [], statements: [], game_winners: [], score: [] };
  const unset = { my_side: null, claimed_by: null, start_ms: null, winner: null, proposal: null, dispute: null };
  const times = { deadline_ms: DEADLINE, expires_ms: EXPIRY };
  return { format: "duel", best_of: 1, host: 0, terms: DUEL, ...blank, ...unset, ...times, ...fields } as Room;
}

/** The task and headline for each of the four who may look. The captain and the player are on side 1. */
function views(fields: Partial<Room>, actions: string[], now = 0) {
  const view = (viewer: Partial<Room>, admin = false) => {
    const { task, headline } = whatNext(room({ ...fields, ...viewer }), { now, admin });
    return task ? `${task}: ${headline}` : headline;
  };
  return [view({ my_side: 1, actions }), view({ my_side: 1 }), view({}), view({}, true)];
}

describe("what a captain, a player, a spectator and an admin are told", () => {
  const same = (text: string) => [text, text, text];
  const cases: [string, Partial<Room>, string[], string[]][] = [
    ["scheduled", { stage: "scheduled" }, ["move"], ["The match is agreed", ...same("The match is agreed")]],
    [
      "check-in, both to come",
      { stage: "check-in", awaited: [0, 1] },
      ["check-in"],
      ["check-in: Check in", ...same("Waiting for both sides to check in")],
    ],
    [
      "check-in, the other to come",
      { stage: "check-in", awaited: [0] },
      ["claim"],
      ["Waiting for {0} to check in", ...same("Waiting for {0} to check in")],
    ],
    [
      "host",
      { stage: "host", host: 1, awaited: [1] },
      ["host"],
      [
        "host: Host the game and share the lobby",
        "Waiting for your captain to share the lobby",
        ...same("Waiting for {1} to share the lobby").slice(1),
      ],
    ],
    [
      "join",
      { stage: "join", awaited: [1] },
      ["join"],
      [
        "join: Join the lobby",
        "Waiting for your captain to join the lobby",
        ...same("Waiting for {1} to join the lobby").slice(1),
      ],
    ],
    [
      "claimed against",
      { stage: "join", awaited: [1], claimed_by: 0 },
      ["join", "dispute"],
      [
        "join: {0} claims that you did not show",
        "Waiting for your captain to answer a no-show claim",
        ...same("Waiting for {1} to answer a no-show claim").slice(1),
      ],
    ],
    [
      "claiming",
      { stage: "host", awaited: [0], claimed_by: 1 },
      [],
      ["Waiting for {0} to answer a no-show claim", ...same("Waiting for {0} to answer a no-show claim")],
    ],
    [
      "one game",
      { stage: "play" },
      ["report"],
      ["report: Play, then report who won", ...same("The game is being played")],
    ],
    [
      "a series in play",
      { ...series, stage: "play", game_winners: [0, 1] },
      ["game", "report"],
      ["game: Play game 3, then enter who won", ...same("Game 3 is being played")],
    ],
    [
      "a series decided",
      { ...series, stage: "play", game_winners: [1, 1, 1] },
      ["game", "report"],
      ["report: Send in the final score", ...same("Waiting for a captain to send in the final score")],
    ],
    [
      "to answer",
      { ...series, stage: "answer", awaited: [1], reports: report(0, [3, 1]) },
      ["confirm", "dispute"],
      [
        "confirm: {0} reports that they won 3–1",
        "Waiting for your captain to confirm the result",
        ...same("Waiting for {1} to confirm the result").slice(1),
      ],
    ],
    [
      "reported",
      { stage: "answer", awaited: [0], reports: report(1, [0, 1]) },
      ["report"],
      ["Waiting for {0} to confirm the result", ...same("Waiting for {0} to confirm the result")],
    ],
    [
      "asked to cancel",
      { stage: "scheduled", proposal: { kind: "cancel", side: 0 } as Room["proposal"] },
      ["cancel"],
      ["proposal: {0} asks to cancel the match", ...same("The match is agreed")],
    ],
    [
      "disputed",
      { stage: "admins", dispute: objection },
      ["dispute"],
      [
        "account: Give the admins your side",
        ...same("Waiting for the admins to rule").slice(1),
        "rule: This match needs a ruling",
      ],
    ],
    [
      "disputed, and heard",
      { stage: "admins", dispute: objection, statements: [{ side: 1 }] as Statement[] },
      ["dispute"],
      [...same("Waiting for the admins to rule"), "rule: This match needs a ruling"],
    ],
    [
      "won",
      { ...series, stage: "ended", winner: 1, score: [2, 3] },
      ["dispute"],
      ["You won 3–2", "You won 3–2", "{1} won 3–2", "{1} won 3–2"],
    ],
    [
      "forfeited, and disputed",
      { stage: "ended", winner: 0, forfeit: true, dispute: objection },
      [],
      ["You lost by forfeit", "You lost by forfeit", "{0} won by forfeit", "rule: {0} won by forfeit"],
    ],
    ["void", { stage: "ended", reason: "unreported" }, [], ["Void", ...same("Void")]],
  ];
  it.each(cases)("%s", (_, fields, actions, expected) => expect(views(fields, actions)).toEqual(expected));
});

it("offers the claim of a no-show at the deadline, and not before", () => {
  const waiting = { stage: "host", awaited: [0] };
  expect(views(waiting, ["claim"], DEADLINE - 1)[0]).toBe("Waiting for {0} to share the lobby");
  expect(views(waiting, ["claim"], DEADLINE).slice(0, 2)).toEqual([
    "claim: {0} did not share the lobby in time",
    "Waiting for {0} to share the lobby",
  ]);
});

it.each<[Partial<Room>, number, number, string]>([
  [{ stage: "scheduled" }, 0, DEADLINE, "Then check-in opens."],
  [{ stage: "check-in", awaited: [0] }, 0, DEADLINE, "Whoever has not checked in by then forfeits."],
  [{ ...series, stage: "check-in", awaited: [0] }, 0, DEADLINE, "After that, you can claim a no-show."],
  [{ stage: "join", awaited: [1] }, 0, DEADLINE, "After that, {0} can claim a no-show."],
  [{ stage: "join", awaited: [1] }, DEADLINE, EXPIRY, "With no result by then, the match is void."],
  [{ stage: "join", awaited: [1], claimed_by: 0 }, 0, DEADLINE, "With no answer by then, {0} will win by forfeit."],
  [{ ...series, stage: "play" }, 0, EXPIRY, "With no result by then, the match goes to the admins."],
  [{ stage: "answer", awaited: [1] }, 0, DEADLINE, "With no answer by then, the league confirms it."],
  [{ ...series, stage: "answer", awaited: [1] }, 0, DEADLINE, "With no answer by then, it goes to the admins."],
])("says what follows the countdown: %#", (fields, now, to, outcome) => {
  expect(whatNext(room({ ...fields, my_side: 1 }), { now }).clock).toEqual({ to, outcome });
});

it("does not call on an admin to rule on their own match", () => {
  expect(whatNext(room({ stage: "admins", dispute: objection, my_side: 0 }), { now: 0, admin: true }).task).toBeNull();
});

it("offers only the scores with which a series can end", () => {
  expect(winningScores(1, 5).map(String)).toEqual(["0,3", "1,3", "2,3"]);
  expect(winningScores(0, 1).map(String)).toEqual(["1,0"]);
});
