import { expect, test } from "vitest";
import type { TournamentCatalogue } from "../../api/generated";
import { readWhole } from "../../lib/typedNumbers";
import { blankDraft, type Draft, draftOf, read } from "./draft";

const CATALOGUE = {
  formats: [
    { id: "swiss", options: ["rounds"], max_entries: 4096, takes_late_entries: true },
    { id: "round-robin", options: ["cycles", "blockli_games"], max_entries: 64 },
  ],
  games: [
    { id: "chess", kind: "refereed", modes: [{ id: "blitz" }], formats: ["swiss", "round-robin"], best_of: [] },
    { id: "rl", kind: "room", modes: [{ id: "2v2", players_a_side: 2 }], formats: ["swiss"], best_of: [3, 5] },
  ],
  defaults: { rounds: 0, cycles: 1, blockli_games: 2 },
  prize_tables: [{ shares_percent: [50, 30, 20] }],
} as unknown as TournamentCatalogue;

const reading = (typed: Partial<Draft>) => read({ ...blankDraft(CATALOGUE, "UTC"), ...typed }, CATALOGUE);

test("what does not suit the game or format is neither sent nor faulted", () => {
  const options = { rounds: "many", cycles: 2, blockli_games: 1 };
  const deadlines = { no_show_ms: "soon" };
  const { plan, problems } = reading({
    format: "round-robin",
    options,
    deadlines,
    late_entry: true,
    entrants: "mixed",
  });
  expect(problems).toEqual({});
  expect(plan).toMatchObject({ options: { rounds: null, cycles: 2, blockli_games: null }, late_entry: false });
  expect(plan.entrants).toBe("players");
});

test("what cannot be read is named by its field", () => {
  const typed = { options: { rounds: "4.5" }, check_in: "soon", prize_kind: "shares", pot: "0.5" } as const;
  expect(Object.keys(reading(typed).problems)).toEqual(["options.rounds", "check_in_ms", "prizes.pot_sats"]);
});

test("a saved plan comes back from the form unchanged", () => {
  const { plan } = reading({
    game: "rl",
    best_of: 5,
    entrants: "mixed",
    options: { rounds: "5" },
    pace: "rounds",
    round_interval: "36 h",
    deadlines: { no_show_ms: "15" },
    prize_kind: "fixed",
    fixed: ["21,000", "500"],
  });
  expect(plan).toMatchObject({ round_interval_ms: 129_600_000, prizes: { pot_sats: 21_500 } });
  expect(read(draftOf(plan, CATALOGUE), CATALOGUE).plan).toEqual(plan);
});

test("thousands may be set apart, but a fraction is no whole number", () => {
  expect(["21 000", "1.000.000", "1.5", "1,00", "-1"].map(readWhole)).toEqual([21_000, 1_000_000, null, null, null]);
});
