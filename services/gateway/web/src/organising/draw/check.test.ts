import { expect, test } from "vitest";
import type { Draw, TournamentEntry, TournamentLot } from "../../api/generated";
import { checkBlock, checkLots, checkSeeds, findHash, listFaults } from "./check";

// Bitcoin's block 554,400. What follows from it was worked out with Python's hashlib.
const HASH = "000000000000000000043c0b1ba0e06f1569ff7cebca6a78a84f4025712067ae";
const HEADER =
  "00004020d3b2d7d61ad2d95ffbd556d9e00f07877423600a8da015000000000000000000d192743a2c190a7421f92fefe92505579d7b8eda568cacee13b25751ac704c669d83195cf41e371721bae3e7";
const HASH_WITH_NONCE_0 = "e49568a0408ac6cd462d43ccc0888f8766d4c12026710a12856b1554bc248acc";
const SECRET_HASH = "dc8331bcb2283e89d275a1c2fe66f7bf5ac3163ec1967f149dd7e27906365f0c";
const key = (letter: string) => letter.repeat(64);
const KEYS = [..."abcde"].map(key);
const ORDER = [..."cebda"].map(key);

const draw = (team_size = 1, order = ORDER) => ({ keys: KEYS, order, team_size }) as Draw;
const entry = (seed: number | null, player_ids: string[], late = false) =>
  ({ seed, player_ids, captain_id: player_ids[0], late }) as TournamentEntry;
const seeded = (order: string[]) => order.map((each, index) => entry(index + 1, [each]));

test("a real header passes, and one with another hash or too little work does not", () => {
  expect(checkBlock(HEADER, HASH)).toEqual({ faults: [], mainChainWork: true });
  const unmined = `${HEADER.slice(0, -8)}00000000`;
  expect(checkBlock(unmined, HASH).faults).toEqual([expect.stringContaining(HASH_WITH_NONCE_0)]);
  expect(checkBlock(unmined, HASH_WITH_NONCE_0).faults).toEqual([expect.stringContaining("target")]);
  expect(checkBlock(HEADER.slice(2), HASH).faults).toEqual([expect.stringContaining("80 bytes")]);
  expect(checkBlock(`${HEADER.slice(0, 144)}ffff7f2000000000`, HASH).mainChainWork).toBe(false);
});

test("seeds must be those of the keys' hashes, and of nobody else", () => {
  const faults = (entries: TournamentEntry[], of = draw()) => checkSeeds(of, HASH, entries).faults;
  expect(faults([...seeded(ORDER), entry(6, [key("f")], true)])).toEqual([]);
  expect(faults(seeded(ORDER), draw(1, KEYS))).toEqual([expect.stringContaining("order")]);
  expect(faults(seeded(ORDER.toReversed()))).toEqual([expect.stringContaining("4 of the 5")]);
  expect(faults(seeded([...ORDER, key("f")]))).toEqual([expect.stringContaining("not on the published list")]);
  expect(faults([...seeded(ORDER), entry(1, [key("f")], true)])).toEqual([expect.stringContaining("latecomer")]);
});

test("mixed teams are slices of the order, and the rest are reserves", () => {
  const teams = [entry(1, ORDER.slice(0, 2)), entry(2, ORDER.slice(2, 4))];
  const { rows, faults } = checkSeeds(draw(2), HASH, [...teams, ...KEYS.map((each) => entry(null, [each]))]);
  expect([rows.map(({ seed }) => seed), faults]).toEqual([[1, 1, 2, 2, null], []]);
  expect(checkSeeds(draw(2), HASH, teams.with(1, entry(2, ORDER.slice(3)))).faults).toHaveLength(1);
});

test("a reserve takes the place of one who left before the draw, and of nobody else", () => {
  const [first = "", second = "", third = "", fourth = "", reserve = ""] = ORDER;
  const teams = [entry(1, [second, reserve]), entry(2, [third, fourth])];
  expect(checkSeeds(draw(2), HASH, [...teams, { ...entry(null, [first]), status: "withdrawn" }]).faults).toEqual([]);
  expect(checkSeeds(draw(2), HASH, [...teams, { ...entry(null, [first]), status: "reserve" }]).faults).toHaveLength(1);
});

test("a key cannot be listed twice", () => {
  expect(listFaults({ keys: KEYS })).toEqual([]);
  expect(listFaults({ keys: [key("a"), ...KEYS] })).toHaveLength(1);
});

test("a lot follows from the secret that was promised", () => {
  const lot = (chosen: number) => ({ label: "free-win:1", choices: [1, 2, 3, 4, 5, 6, 7], chosen }) as TournamentLot;
  expect(checkLots(HASH, "hush", SECRET_HASH, [lot(2)]).faults).toEqual([]);
  expect(checkLots(HASH, "hush", SECRET_HASH, [lot(3)]).faults).toEqual([expect.stringContaining("1 of the 1")]);
  expect(checkLots(HASH, "other", SECRET_HASH, []).faults).toEqual([expect.stringContaining("secret")]);
});

test("a hash is found in what an explorer gives", () => {
  expect(findHash(` https://explorer.example/block/${HASH.toUpperCase()}?page=2`)).toBe(HASH);
  expect(findHash(`${HASH}0`)).toBeUndefined();
});
