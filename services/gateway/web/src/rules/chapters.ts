import type { Rule } from "../api/generated";

const GAMES = "The games";

/** In reading order. A section belongs where its name begins with one of these; the catalogue adds the games. */
const CHAPTERS: [title: string, beginnings: string[]][] = [
  ["Playing", ["The live queue", "Live clocks", "Correspondence", "Practice", "All games", "Taking back"]],
  [GAMES, ["Hyperbitcoinization", "Proof of Pong", "Blockfill", "TrackMania", "Weekly boards"]],
  ["Match rooms", ["Match rooms", "Casual 1v1", "Clan series", "Clan team", "Age of Empires II,", "Disputes"]],
  ["Ratings and seasons", ["Elo", "Ladders", "Season", "Rated play", "Mining", "The Banner Race", "Payouts"]],
  ["Tournaments", ["Tournaments", "Every tournament", "Classic", "Survival", "Age of Empires II lobby", "Casual cups"]],
  ["Community", ["Accounts", "Profiles", "Clans", "Chat", "Notifications", "Music"]],
];

export interface Chapter {
  title: string;
  sections: string[];
}

export const anchorOf = (section: string) => section.toLowerCase().replace(/\W+/g, "-");

/** The sections under a few headings. One that is not known here comes last. */
export function chaptersOf(sections: string[], gameNames: string[]): Chapter[] {
  const unplaced = new Set(sections);
  const take = (fits: (section: string) => boolean) =>
    [...unplaced].filter((each) => fits(each) && unplaced.delete(each));
  const chapters = CHAPTERS.map(([title, beginnings]) => ({
    title,
    sections: [
      ...(title === GAMES ? gameNames.flatMap((name) => take((section) => section === name)) : []),
      ...beginnings.flatMap((beginning) => take((section) => section.startsWith(beginning))),
    ],
  }));
  return [...chapters, { title: "More", sections: [...unplaced] }].filter((chapter) => chapter.sections.length > 0);
}

export const wordsOf = (search: string) => search.toLowerCase().split(/\s+/).filter(Boolean);

/** Finds a word where one begins, so that "elo" is not found in "below". */
const patternOf = (word: string) => (/^\w/.test(word) ? "\\b" : "") + word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Every word is somewhere in its id, its section or its text. */
export function isFound(rule: Pick<Rule, "id" | "section" | "text">, words: string[]): boolean {
  return words.every((word) => new RegExp(patternOf(word), "i").test(`${rule.id} ${rule.section} ${rule.text}`));
}

/** The text in pieces, of which every second is one of the words. */
export function splitAtWords(text: string, words: string[]): string[] {
  return words.length ? text.split(new RegExp(`(${words.map(patternOf).join("|")})`, "i")) : [text];
}
