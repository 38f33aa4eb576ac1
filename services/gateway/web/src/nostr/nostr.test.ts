import { verifyEvent } from "nostr-tools/pure";
import { expect, test } from "vitest";
import { browserSigner } from "./browserSigner";
import { authorization } from "./httpAuth";
import { findSecretKey, newSecretKey, publicKeyOf } from "./keys";
import { readBunkerAddress } from "./remoteSigner";

test("a sign-in is a valid event for exactly one address, and never the same twice", async () => {
  const signer = browserSigner(newSecretKey());
  const sign = async () => JSON.parse(atob((await authorization(signer, "POST", "http://a.test/x")).slice(6)));
  const [first, second] = [await sign(), await sign()];
  expect(verifyEvent(first)).toBe(true);
  expect(first.tags).toContainEqual(["u", "http://a.test/x"]);
  expect(first.id).not.toBe(second.id);
});

test("what one signer encrypts, its peer decrypts", async () => {
  const [ada, bob] = [browserSigner(newSecretKey()), browserSigner(newSecretKey())];
  const payload = await ada.encrypt(await bob.publicKey(), "good game");
  expect(await bob.decrypt(await ada.publicKey(), payload)).toBe("good game");
});

test("a key is found in any text around it, but not with a typing error", () => {
  const nsec = newSecretKey();
  expect(findSecretKey(`My key:\n${nsec.toUpperCase()}\n`)).toBe(nsec);
  expect(findSecretKey(nsec.slice(0, -1) + (nsec.endsWith("q") ? "p" : "q"))).toBeNull();
});

test("a bunker address needs a key and a relay", () => {
  const pubkey = publicKeyOf(newSecretKey());
  expect(readBunkerAddress(` bunker://${pubkey}?relay=wss%3A%2F%2Fr.test&secret=a~b `)).toEqual({
    pubkey,
    relays: ["wss://r.test"],
    secret: "a~b",
  });
  expect(() => readBunkerAddress(`bunker://${pubkey}?relay=javascript:1`)).toThrow("bunker://");
});
