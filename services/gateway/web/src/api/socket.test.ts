import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Socket } from "./socket";
import { leagueNow } from "./time";
import { token } from "./token";

let wires: Wire[];

class Wire {
  static OPEN = 1;
  readyState = Wire.OPEN;
  sent: { type: string }[] = [];
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;
  constructor() {
    wires.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  hear(frame: object) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }
}

function connected(): Socket {
  const socket = new Socket();
  socket.start();
  wires[0]?.hear({ type: "hello", now_ms: Date.now() });
  return socket;
}

beforeEach(() => {
  wires = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Wire);
  vi.stubGlobal("location", { origin: "http://league.test" });
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", vi.fn());
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a closed socket is back within 400 ms, signs in first and follows what it followed", () => {
  token.value = "secret";
  connected().follow("m1", vi.fn());
  wires[0]?.onclose?.();
  vi.advanceTimersByTime(400);
  wires[1]?.hear({ type: "hello", now_ms: Date.now() });
  expect(wires[1]?.sent.slice(0, 2)).toEqual([
    { type: "auth", token: "secret" },
    { type: "follow", match_id: "m1" },
  ]);
});

test("a socket that answers no ping is given up", () => {
  const socket = connected();
  vi.advanceTimersByTime(4400);
  expect(socket.online.value).toBe(false);
  expect(wires).toHaveLength(2);
});

test("a match is followed until its last listener leaves", () => {
  const socket = connected();
  const [first, second] = [socket.follow("m1", vi.fn()), socket.follow("m1", vi.fn())];
  const unfollows = () => wires[0]?.sent.filter((frame) => frame.type === "unfollow").length;
  first();
  expect(unfollows()).toBe(0);
  second();
  expect(unfollows()).toBe(1);
});

test("the league's time is that of its pong plus half the round trip", () => {
  connected();
  const sentMs = Date.now();
  vi.advanceTimersByTime(200);
  wires[0]?.hear({ type: "pong", id: sentMs, now_ms: 5_000_000 });
  expect(leagueNow()).toBe(5_000_100);
});
