import { getEventHash, type NostrEvent } from "nostr-tools/pure";
import { expect, test } from "vitest";
import { browserSigner } from "./browserSigner";
import { unwrap, wrap } from "./giftWrap";
import { chooseRelays } from "./inboxRelays";
import { Intake } from "./intake";
import { newSecretKey, publicKeyOf } from "./keys";

function person() {
  const nsec = newSecretKey();
  return { id: publicKeyOf(nsec), signer: browserSigner(nsec) };
}

const [ada, bob, eve] = [person(), person(), person()];
const unsigned = { kind: 14, pubkey: ada.id, created_at: 1_800_000_000, content: "Good game", tags: [["p", bob.id]] };
const rumor = { ...unsigned, id: getEventHash(unsigned) };

test("a wrap names only its reader, who alone can open it", async () => {
  const gift = await wrap(ada.signer, rumor, bob.id);
  expect(JSON.stringify(gift)).not.toContain(ada.id);
  expect(await unwrap(bob.signer, bob.id, gift)).toEqual(rumor);
  expect(await unwrap(eve.signer, eve.id, gift)).toBeNull();
});

test("a rumor in another's name, or under another's id, is dropped", async () => {
  expect(await unwrap(bob.signer, bob.id, await wrap(eve.signer, rumor, bob.id))).toBeNull();
  expect(await unwrap(bob.signer, bob.id, await wrap(ada.signer, { ...rumor, content: "Bad" }, bob.id))).toBeNull();
});

test("a signer that says no is not taken for a bad wrap", async () => {
  const refusing = { ...bob.signer, decrypt: () => Promise.reject(new Error("No")) };
  await expect(unwrap(refusing, bob.id, await wrap(ada.signer, rumor, bob.id))).rejects.toThrow("No");
});

test("the newest list's public relays are used, and the league's without any", () => {
  const league = ["ws://127.0.0.1:7000"];
  const list = (created_at: number, ...urls: string[]) =>
    ({ id: "", created_at, tags: urls.map((url) => ["relay", url]) }) as NostrEvent;
  expect(chooseRelays([], league)).toEqual(league);
  expect(chooseRelays([list(1, "wss://old.test"), list(2, "wss://new.test", "ws://127.0.0.1:7000/")], league)).toEqual([
    "wss://new.test/",
    "ws://127.0.0.1:7000",
  ]);
  const unusable = ["ws://plain.test", "wss://10.0.0.1", "wss://[::1]", "wss://localhost", "wss://nas.local.", "?"];
  expect(chooseRelays([list(1, ...unusable)], league)).toEqual(league);
  expect(chooseRelays([list(1, ...[..."abcde"].map((name) => `wss://${name}.test`))], league)).toHaveLength(3);
});

test("a relay is heard only as far as it was asked, and then at a pace that one key cannot use up", () => {
  const intake = new Intake(2);
  const admitted = (keys: string[], live: boolean, nowMs: number) =>
    keys.filter((key) => intake.admits(key, live, nowMs)).length;
  const many = Array.from({ length: 1000 }, (_, number) => String(number));
  expect(admitted(many, false, 0)).toBe(2);
  expect(admitted(Array(1000).fill("one"), true, 0)).toBe(10);
  expect(admitted(many, true, 0)).toBe(140);
  expect(admitted(["one"], true, 5000)).toBe(1);
});
