import { expect, test } from "vitest";
import type { DuelInvite, MyDuels, Problem, ReadyCheck } from "../api/generated";
import { newsBetween } from "./news";

const state = (fields: Partial<MyDuels> = {}) =>
  ({ invites: [], ready_check: null, ended: null, ended_ms: null, ...fields }) as MyDuels;
const withRoom = (room_id: string | null) => state({ ready_check: { room_id } as ReadyCheck });
const inviteFrom = (player_id: string) => ({ id: player_id, by: { player_id, platform: "pc" } }) as DuelInvite;

test("a room is news once, when it opens", () => {
  expect(newsBetween(withRoom(null), withRoom("a"), "me").roomId).toBe("a");
  expect(newsBetween(withRoom("a"), withRoom("a"), "me").roomId).toBeNull();
  expect(newsBetween(withRoom("a"), withRoom(null), "me").roomId).toBeNull();
});

test("an ending is told once, and again if it happens again", () => {
  const ended = { detail: "Off." } as Problem;
  expect(newsBetween(state({ ended, ended_ms: 1 }), state({ ended, ended_ms: 1 }), "me").ended).toBeNull();
  expect(newsBetween(state({ ended, ended_ms: 1 }), state({ ended, ended_ms: 2 }), "me").ended).toBe(ended);
});

test("only another's invite rings, and only one's own is followed up", () => {
  const both = state({ invites: [inviteFrom("me"), inviteFrom("ann")] });
  expect(newsBetween(state(), state({ invites: [inviteFrom("me")] }), "me").invited).toBe(false);
  expect(newsBetween(state(), both, "me").invited).toBe(true);
  expect(newsBetween(both, state(), "me").answered).toEqual([inviteFrom("me")]);
});
