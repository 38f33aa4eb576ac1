import { expect, test } from "vitest";
import { gap, scoreTime } from "./format";

test("a time has the digits that its game measures", () => {
  expect(scoreTime(64_350, "blockfill")).toBe("1:04.350");
  expect(scoreTime(28_050, "tmnf")).toBe("0:28.05");
  expect(scoreTime(28_051, "tmnf")).toBe("0:28.051");
});

test("a gap has a sign and no leading zeros", () => {
  expect([0, 17, 4_350, 14_000, 64_350].map((ms) => gap(ms, "blockfill"))).toEqual([
    "+0.000",
    "+0.017",
    "+4.350",
    "+14.000",
    "+1:04.350",
  ]);
  expect(gap(-1_510, "tmnf")).toBe("−1.51");
});
