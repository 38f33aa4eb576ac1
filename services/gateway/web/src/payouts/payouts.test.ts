import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { expect, test } from "vitest";
import { checkedAddress } from "./address";
import { doubtOf, ownRelays, type RelayAnswer, readingOf, withAddress } from "./profile";

const key = generateSecretKey();
const event = (content: string, created_at = 100, tags: string[][] = [], kind = 0) =>
  finalizeEvent({ kind, content, created_at, tags }, key);
const answer = (outcome: RelayAnswer["outcome"], ...events: RelayAnswer["events"]): RelayAnswer => ({
  url: `wss://${outcome}.example`,
  outcome,
  events,
});

test("an address is tidied, and its name keeps its case", () => {
  expect(checkedAddress(" lightning:Ada+1@Wallet.Example ")).toBe("Ada+1@wallet.example");
  expect(checkedAddress("⚡ada@bücher.example")).toBe("ada@xn--bcher-kva.example");
});

test.each(["", "ada", "a@b@c.example", "..@c.example", "a@c", "a@c.example/x", "a@c.example:80", "a b@c.example"])(
  "%j is no address",
  (text) => expect(() => checkedAddress(text)).toThrow("looks like name@wallet.example"),
);

test("an invoice and a secret are named as such", () => {
  expect(() => checkedAddress("lnbc10n1abc")).toThrow("invoice");
  expect(() => checkedAddress(`nsec1${"q".repeat(58)}@wallet.example`)).toThrow("secret");
});

test("merging keeps every field and tag, and outranks the old profile", () => {
  const fields = { name: "Ada", lud16: "old@a.example", lud06: "lnurl1x", custom: { list: [1, null] } };
  const merged = withAddress(event(JSON.stringify(fields), 500, [["i", "github:ada"]]), "new@b.example", 400);
  expect(JSON.parse(merged.content)).toEqual({ ...fields, lud16: "new@b.example" });
  expect([merged.tags, merged.created_at]).toEqual([[["i", "github:ada"]], 501]);
});

test.each(["{broken", "[]", "null"])("the profile %s is not replaced", (content) => {
  expect(() => withAddress(event(content), "a@b.example", 400)).toThrow("Nothing was changed");
});

test("a profile from the future is not replaced", () => {
  expect(() => withAddress(event("{}", 5000), "a@b.example", 400)).toThrow("future");
});

test("there is no profile only if every relay says so", () => {
  expect(readingOf([answer("whole")]).profile).toBeNull();
  expect(() => readingOf([answer("whole"), answer("silent")])).toThrow("could not be fetched");
  expect(() => readingOf([answer("whole", event("{}")), answer("too-large")])).toThrow("too large");
});

test("the newest profile counts, and silent relays are named", () => {
  const newer = event("{}", 200);
  const reading = readingOf([answer("whole", event("{}"), newer), answer("silent")]);
  expect([reading.profile, reading.silent]).toEqual([newer, ["wss://silent.example"]]);
});

test("an old profile is replaced unasked only if the relays that the player uses are known", () => {
  const [profile, list, nowS] = [event("{}"), event("", 100, [], 10002), 1_000_000];
  expect(doubtOf(readingOf([answer("whole", profile)]), false, nowS)).toContain("you may use others");
  expect(doubtOf(readingOf([answer("whole", profile)]), true, nowS)).toBeNull();
  expect(doubtOf(readingOf([answer("whole", profile, list)]), false, nowS)).toBeNull();
  expect(doubtOf(readingOf([answer("whole", profile, list), answer("silent")]), true, nowS)).toContain("No answer");
});

test("the player's own relays are the further public ones that they write to", () => {
  const tags = [
    ["r", "wss://own.example"],
    ["r", "wss://reads.example", "read"],
    ["r", "wss://whole.example/"],
    ["r", "ws://plain.example"],
  ];
  expect(ownRelays([answer("whole", event("", 100, tags, 10002))])).toEqual(["wss://own.example/"]);
});
