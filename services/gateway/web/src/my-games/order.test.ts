import { expect, test } from "vitest";
import { byUrgency } from "./order";

const side = (id: string) => ({
  player_ids: [id],
  lineup_id: null,
  bot: null,
  place: null,
  team: 0,
  forfeit: false,
  loot_sats: 0,
});
const match = (id: string, turn: number, deadline_ms: number | null) => ({
  id,
  turn,
  sides: [side("ada"), side("bob")],
  clock: { remaining_ms: [], as_of_ms: 0, running_side: null, deadline_ms },
});

test("own moves come first, by deadline, and one without a deadline comes last among them", () => {
  const matches = [match("theirs", 1, 1), match("open", 0, null), match("late", 0, 9), match("soon", 0, 5)];
  expect(byUrgency(matches, "ada").map((each) => each.id)).toEqual(["soon", "late", "open", "theirs"]);
});
