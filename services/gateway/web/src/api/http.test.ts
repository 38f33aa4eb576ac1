import { afterEach, expect, test, vi } from "vitest";
import { call, encodeRequest } from "./http";
import { token } from "./token";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function answerWith(...responses: Response[]) {
  const fetch = vi.fn(async (_url: string, _init: { headers: Record<string, string> }) => responses.shift());
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

test("path fields are escaped, and the others go into the body of a write", () => {
  expect(encodeRequest("VoidMatch", { id: "a/b", reason: "why" })).toEqual({
    method: "POST",
    url: "/api/v1/admin/matches/a%2Fb/void",
    body: '{"reason":"why"}',
  });
});

test("a read repeats a list's name in the query and leaves out what is empty", () => {
  expect(encodeRequest("ListPlayers", { ids: ["a", "b"], query: "" }).url).toBe("/api/v1/players?ids=a&ids=b");
});

test("a write is repeated through an outage under the same idempotency key", async () => {
  vi.useFakeTimers();
  const fetch = answerWith(new Response("<html>", { status: 502 }), Response.json({}));
  await Promise.all([call("LeaveQueue", {}), vi.advanceTimersByTimeAsync(300)]);
  const keys = fetch.mock.calls.map(([, init]) => init.headers["Idempotency-Key"]);
  expect(keys).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/), keys[0]]);
});

test("a token that the league no longer knows is dropped, and the read is repeated as a guest", async () => {
  token.value = "old";
  answerWith(Response.json({ status: 401, detail: "Sign in again." }, { status: 401 }), Response.json({ demo: true }));
  await expect(call("GetLeague", {})).resolves.toEqual({ demo: true });
  expect(token.value).toBeNull();
});

test("a secret key typed into any field is never sent", async () => {
  const fetch = answerWith();
  await expect(call("ListPlayers", { query: `nsec1${"q".repeat(58)}` })).rejects.toThrow("secret key");
  expect(fetch).not.toHaveBeenCalled();
});
