import type { Meme } from "./engine/rally";

interface Look {
  name: string;
  /** What it does, for its announcement. */
  says: string;
  ground: string;
  /** Written large and faint on the field. */
  emblem: string;
}

export const PLAIN = { ground: "#1b1917", emblem: "21" };

export const SIDE_COLOURS = ["#f7931a", "#5b9cf0"] as const;

export const LOOKS: Record<Meme, Look> = {
  halving: { name: "Halving", says: "Half the ball, and more to win.", ground: "#12264d", emblem: "½" },
  brrr: { name: "Brrr", says: "The printer is on. The ball is faster.", ground: "#0f3a22", emblem: "BRRR" },
  "pizza-day": { name: "Pizza Day", says: "Two balls, and both score.", ground: "#4f1613", emblem: "10,000" },
  difficulty: {
    name: "Difficulty Adjustment",
    says: "Shorter paddles for both.",
    ground: "#33194a",
    emblem: "2016",
  },
  tax: { name: "Taxation is Theft", says: "The tax office deflects the ball.", ground: "#30363d", emblem: "%" },
  "capital-controls": {
    name: "Capital Controls",
    says: "Find the gap, or the ball comes back.",
    ground: "#3a2616",
    emblem: "STOP",
  },
  "few-understand": {
    name: "Few understand",
    says: "Nobody sees the ball in midfield.",
    ground: "#0c0c1c",
    emblem: "",
  },
  "proof-of-work": {
    name: "Proof of Work",
    says: "Each hit makes your paddle longer.",
    ground: "#3d3506",
    emblem: "0000",
  },
  "job-centre": {
    name: "Job Centre – Please wait",
    says: "The ball takes a number on the centre line.",
    ground: "#0d3b40",
    emblem: "WAIT",
  },
};
