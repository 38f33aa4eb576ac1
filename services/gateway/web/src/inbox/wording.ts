import type { Notice } from "../api/generated";

type Told = Pick<Notice, "kind" | "outcome" | "subject_id">;

const ABOUT_INVITES = ["invite", "challenge", "declined", "lapsed"];

export const pathOf = ({ kind, subject_id }: Told) =>
  `/${ABOUT_INVITES.includes(kind) ? "invite" : "match"}/${subject_id}`;

/** By kind, or by kind and outcome. `@` stands for the other player. */
const SENTENCES: Record<string, string> = {
  invite: "@ invites you to a live game",
  challenge: "@ challenges you",
  declined: "@ declined your challenge",
  lapsed: "Your challenge to @ has lapsed",
  started: "Your game against @ has begun",
  turn: "It is your move against @",
  reminder: "Your time against @ is running out",
  "deadline won": "You won on time against @",
  "deadline lost": "You lost on time against @",
  "deadline drawn": "Time ran out, and you drew with @",
  "deadline aborted": "Your game against @ was called off for want of a first move",
  "result won": "You won against @",
  "result lost": "You lost against @",
  "result drawn": "You drew with @",
  "result aborted": "Your game against @ was called off",
  "ruling won": "An admin ruled that you won against @",
  "ruling lost": "An admin ruled that you lost against @",
  "ruling drawn": "An admin ruled that you drew with @",
  "ruling void": "An admin voided your game against @",
};

/** The words before the other player's name, and those after it. */
export function sentenceOf({ kind, outcome }: Told): string[] {
  return (SENTENCES[`${kind} ${outcome}`] ?? SENTENCES[kind] ?? "There is news of your game against @").split("@");
}
