import { expect, test } from "vitest";
import { chaptersOf, isFound, splitAtWords, wordsOf } from "./chapters";

test("each section falls under one heading, in reading order, and an unknown one comes last", () => {
  const sections = ["Music", "Curling", "Blockfill", "Clan series", "Clans", "Chess", "Live clocks (chess)"];
  expect(chaptersOf(sections, ["Chess", "Checkers", "Blockfill"])).toEqual([
    { title: "Playing", sections: ["Live clocks (chess)"] },
    { title: "The games", sections: ["Chess", "Blockfill"] },
    { title: "Match rooms", sections: ["Clan series"] },
    { title: "Community", sections: ["Clans", "Music"] },
    { title: "More", sections: ["Curling"] },
  ]);
});

test("a search wants every word, in any case, and takes signs as they are", () => {
  const rule = { id: "clock.blitz", section: "Live clocks", text: "Blitz is 5+3 (rated)." };
  expect(isFound(rule, wordsOf(" LIVE  5+3 "))).toBe(true);
  expect(isFound(rule, wordsOf("live bullet"))).toBe(false);
  expect([isFound(rule, ["clo"]), isFound(rule, ["lock"])]).toEqual([true, false]);
  expect(splitAtWords(rule.text, wordsOf("blitz 5+3 ("))).toEqual(["", "Blitz", " is ", "5+3", " ", "(", "rated)."]);
});
