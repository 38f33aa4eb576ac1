import { expect, test } from "vitest";
import { decodeText } from "./decodeText";

const LIST = "Grünspecht\nFuchs";
const codes = [...LIST].map((character) => character.charCodeAt(0));

test.each([
  ["Windows-1252", codes],
  ["UTF-8", [...new TextEncoder().encode(LIST)]],
  ["UTF-8 with a mark", [...new TextEncoder().encode(`\ufeff${LIST}`)]],
  ["UTF-16", [0xff, 0xfe, ...codes.flatMap((code) => [code, 0])]],
])("a list in %s gives the same names", (_, bytes) => {
  expect(decodeText(Uint8Array.from(bytes))).toBe(LIST);
});
