import { expect, test } from "vitest";
import type { ChatLimits, ChatPoll } from "../api/generated";
import { Ballots, MOST_VOTERS, VOTE } from "./ballots";
import { belongs, type Conversation, envelopeOf, letter, newestThatFit } from "./letters";
import { cut, objection } from "./text";
import { MOST_LINES, Timeline } from "./timeline";

const LIMITS = { max_length: 280, gap_ms: 2000 } as ChatLimits;
const NOW = 1_800_000_000_000;
const [ADA, BOB, CLEO] = ["a".repeat(64), "b".repeat(64), "c".repeat(64)];

let count = 0;
const message = (author: string, writtenMs = NOW) => ({ id: String(++count), author, text: "Hello", writtenMs });

test("a message may have 280 characters, an emoji being one, and follow the last by 2 seconds", () => {
  expect(objection("😀".repeat(280), 2000, LIMITS)).toBeNull();
  expect(objection("😀".repeat(281), 2000, LIMITS)?.problem.rule).toBe("chat.limits");
  expect(objection("Hi", 1999, LIMITS)?.problem.rule).toBe("chat.limits");
});

test("another client's text is cut between characters, and cannot break or reverse the lines", () => {
  expect(cut("😀".repeat(5), 3)).toBe("😀😀😀…");
  expect(cut(" one\n\n\ntwo\u202ethree\u0000", 280)).toBe("one two three");
});

test("a burst is shown at the allowed pace and then dropped, whatever dates it claims, and delays nobody else", () => {
  const timeline = new Timeline(LIMITS);
  for (let number = 0; number < 50; number++) timeline.add(message(ADA, NOW - number * 60_000), true, NOW);
  timeline.add(message(BOB), true, NOW + 1);
  expect(timeline.lines.value.map(({ author, dueMs }) => [author, dueMs - NOW])).toEqual([
    [ADA, 0],
    [BOB, 1],
    [ADA, 2000],
    [ADA, 4000],
    [ADA, 6000],
  ]);
});

test("history is in the order of writing, once each, without what is empty or from the future", () => {
  const timeline = new Timeline(LIMITS);
  const [late, early] = [message(ADA, NOW - 1000), message(BOB, NOW - 9000)];
  for (const each of [late, early, late, message(CLEO, NOW + 3_600_000), { ...message(CLEO), text: " \n" }]) {
    timeline.add(each, false, NOW);
  }
  expect(timeline.lines.value.map(({ id }) => id)).toEqual([early.id, late.id]);
});

test("a flood of new keys fills no more than the room, and pushes out no player", () => {
  const timeline = new Timeline(LIMITS, (author) => (author === ADA ? author : "visitors"));
  const own = message(ADA);
  timeline.add(own, true, NOW);
  for (let number = 1; number <= 3 * MOST_LINES; number++) timeline.add(message(`key ${number}`), true, NOW + number);
  expect(timeline.lines.value).toHaveLength(MOST_LINES);
  expect(timeline.has(own.id)).toBe(true);
});

test("one key's flood makes room for older messages, also before it is known who is a player", () => {
  const timeline = new Timeline(LIMITS, () => "visitors");
  for (let number = 0; number < MOST_LINES; number++) timeline.add(message(BOB, NOW - number * 2000), false, NOW);
  const old = message(ADA, NOW - 86_400_000);
  timeline.add(old, false, NOW);
  expect(timeline.has(old.id)).toBe(true);
});

test("strangers' mail cannot fill the browser's storage", () => {
  const mail = (people: string) =>
    Array.from({ length: 2100 }, (_, n) => ({ wrapId: String(n), envelope: { matchId: null, people, writtenMs: 0 } }));
  expect(newestThatFit(mail(ADA))).toEqual(mail(ADA).slice(100));
  const kept = newestThatFit(mail(ADA.repeat(100)));
  expect(JSON.stringify(kept).length).toBeLessThan(2_000_000);
  expect(kept.at(-1)?.wrapId).toBe("2099");
});

test("a message belongs to a room by its people and its match, or without a tag by its time", () => {
  const room: Conversation = { matchId: "m1", people: [ADA, BOB, CLEO], startedMs: NOW, endedMs: NOW + 60_000 };
  const rumor = letter(room, ADA, "Hello", NOW / 1000);
  const fits = (changes: object, other: Partial<Conversation> = {}) => {
    const envelope = envelopeOf({ ...rumor, ...changes });
    return envelope !== null && belongs(envelope, { ...room, ...other });
  };
  expect(fits({}, { people: [CLEO, BOB, ADA] })).toBe(true);
  expect(fits({}, { people: [ADA, BOB] })).toBe(false);
  expect(fits({}, { matchId: "m2" })).toBe(false);
  expect(fits({ pubkey: "d".repeat(64) })).toBe(false);
  expect(fits({ kind: 7 })).toBe(false);
  const tags = rumor.tags.filter(([name]) => name === "p");
  expect([-60, 0, 3600].map((after) => fits({ tags, created_at: NOW / 1000 + after }))).toEqual([false, true, false]);
});

const POLL = { id: "p", options: [{ id: "1" }, { id: "2" }], opened_ms: 100_000, closes_ms: 200_000 } as ChatPoll;
const vote = (pubkey: string, created_at: number, ...answers: string[]) => ({
  ...{ id: String(++count), pubkey, created_at, kind: VOTE, content: "" },
  tags: [["e", "p"], ...answers.map((answer) => ["response", answer])],
});

test("each entitled key's latest vote within the poll's time counts", () => {
  const votes = [vote(ADA, 150, "2", "1"), vote(ADA, 120, "1"), vote(ADA, 201, "1"), vote(BOB, 99, "1")];
  for (const [multiple_choice, expected] of [
    [false, [0, 1]],
    [true, [1, 1]],
  ] as const) {
    const ballots = new Ballots({ ...POLL, multiple_choice }, (voter) => voter !== CLEO);
    for (const each of [...votes, vote(CLEO, 150, "1")]) ballots.add(each);
    expect(ballots.tally()).toEqual({ votes: expected, voters: 1 });
  }
});

test("strangers' votes make room for a player's", () => {
  const ballots = new Ballots(POLL, (voter) => voter === ADA);
  const strangers = Array.from({ length: MOST_VOTERS }, (_, number) => `key ${number}`);
  ballots.byVoter.value = new Map(strangers.map((key) => [key, { id: key, castS: 150, choices: ["1"] }]));
  ballots.add(vote(ADA, 150, "2"));
  expect(ballots.byVoter.value.size).toBe(MOST_VOTERS);
  expect(ballots.tally()).toEqual({ votes: [0, 1], voters: 1 });
});
