import { afterEach, expect, test, vi } from "vitest";
import type { ClientFrame, MatchFrame, MoveFrame } from "../api/frames";
import type { Match } from "../api/generated";
import { refusal } from "../api/problem";
import { LiveMatch } from "./liveMatch";

afterEach(() => void vi.useRealTimers());

const matchAfter = (...moves: string[]) =>
  ({
    id: "m",
    status: "playing",
    moves,
    move_sides: [0],
    move_clocks_ms: [0],
    event_number: moves.length,
    revision: 0,
  }) as Match;

const moveFrame = (ply: number, move: string) => ({ type: "move", ply, move, event_number: ply + 1 }) as MoveFrame;

function following(...moves: string[]) {
  const sent: ClientFrame[] = [];
  let listener = (_frame: MatchFrame) => {};
  const live = new LiveMatch("m", {
    send: (frame) => sent.push(frame),
    follow(_id, given) {
      listener = given;
      return () => {};
    },
  });
  live.start();
  listener({ type: "match", match: matchAfter(...moves) });
  return { live, sent, hear: listener };
}

test("a move names its ply and the last event seen, and is pending until it comes back", () => {
  const { live, sent, hear } = following("e2e4");
  live.play("e7e5");
  expect(sent).toMatchObject([{ type: "move", ply: 1, move: "e7e5", seen_event: 1 }]);
  hear(moveFrame(1, "e7e5"));
  expect([live.pending.value, live.match.value?.moves]).toEqual([null, ["e2e4", "e7e5"]]);
});

test("after a reconnect a move is repeated only if it did not arrive", () => {
  const { live, sent, hear } = following();
  live.play("e2e4");
  hear({ type: "match", match: matchAfter() });
  hear({ type: "match", match: matchAfter("e2e4") });
  expect(sent).toEqual([sent[0], sent[0]]);
});

test("a move that meets an outage stays on the board and is tried again", () => {
  vi.useFakeTimers();
  const { live, sent, hear } = following();
  live.play("e2e4");
  hear({ type: "error", id: live.pending.value?.id, problem: refusal("Down.", 503).problem });
  vi.advanceTimersByTime(300);
  hear({ type: "match", match: matchAfter() });
  expect(sent.map((frame) => frame.type)).toEqual(["move", "follow", "move"]);
});

test("a refused move is taken back, with its reason", () => {
  const { live, hear } = following();
  live.play("e2e5");
  hear({ type: "error", id: live.pending.value?.id, problem: refusal("Illegal.", 422).problem });
  expect([live.pending.value, live.refusedMove.value?.detail]).toEqual([null, "Illegal."]);
});

test("a repeated move is ignored, and a gap asks for the whole match", () => {
  const { live, sent, hear } = following("e2e4");
  hear(moveFrame(0, "e2e4"));
  hear(moveFrame(2, "g1f3"));
  expect([live.match.value?.moves, sent]).toEqual([["e2e4"], [{ type: "follow", match_id: "m" }]]);
});

test("looking back never shows the view of a move that was taken back", () => {
  const { live, hear } = following();
  hear({ ...moveFrame(0, "d2"), view: "after d2" });
  hear({ type: "match", match: { ...matchAfter(), event_number: 2, view: "start" } });
  const latest = { moves: ["a1", "g7"], view: "after g7" };
  expect([0, 1].map((ply) => live.views.nearest(latest, ply))).toEqual([{ moves: [], view: "start" }, latest]);
});

test("a slow HTTP answer does not undo a move", () => {
  const { live } = following("e2e4", "e7e5");
  live.adopt(matchAfter("e2e4"));
  expect(live.match.value?.moves).toHaveLength(2);
});
