import { expect, test } from "vitest";
import type { TeamMatch } from "../api/generated";
import { DAY, HOUR } from "../lib/format";
import { scoreText, whatIsDue } from "./teamMatch";

const team = (changes: object = {}) =>
  ({
    status: "booked",
    boards: 2,
    clan_ids: ["home", "away"],
    sides: [
      { clan_id: "home", player_ids: ["ann"], points: 0 },
      { clan_id: "away", player_ids: ["xia", "yan"], points: 0 },
    ],
    pairings: [],
    lock_ms: 3 * DAY,
    start_ms: 3 * DAY + HOUR / 2,
    cancel_offer: null,
    ...changes,
  }) as unknown as TeamMatch;

test("half points are written as in chess", () => {
  expect([scoreText([0.5, 2.5]), scoreText([0, 2])]).toEqual(["½ – 2½", "0 – 2"]);
});

test("a captain is urged to fill the lineup on the last day before the lock", () => {
  expect(whatIsDue(team(), "cap", "home", DAY)).toBeNull();
  expect(whatIsDue(team(), "cap", "home", 2 * DAY)?.text).toBe("Name 1 more player");
  expect(whatIsDue(team(), "cap", "away", 2 * DAY)).toBeNull();
});

test("an offer to cancel is put to the other clan's captains alone", () => {
  const offered = team({ cancel_offer: 0 });
  expect(whatIsDue(offered, "cap", "away", 0)?.text).toBe("The other clan offers to cancel");
  expect([whatIsDue(offered, "cap", "home", 0), whatIsDue(offered, "xia", undefined, 0)]).toEqual([null, null]);
});

test("a named player is told their board until it runs", () => {
  const at = (status: string, board: string) =>
    whatIsDue(team({ status, pairings: [{ number: 1, player_ids: ["ann", "xia"], status: board }] }), "ann", "", 0);
  expect([at("locked", "waiting")?.text, at("playing", "playing")]).toEqual(["You play board 1", null]);
});
