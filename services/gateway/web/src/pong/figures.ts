// The figures, as filled paths on a grid of 48, so that SVG and a canvas can both draw them.
import { stored } from "../lib/stored";

type Shape = [colour: string, path: string];

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const pair = (apart: number, y: number, r: number) => disc(24 - apart, y, r) + disc(24 + apart, y, r);
const [INK, PAPER, SKIN] = ["#17130f", "#fffaf0", "#f2c49b"];

export const FIGURES = {
  "laser-eyes": {
    name: "Laser Eyes",
    shapes: [
      [SKIN, disc(24, 26, 18)],
      ["#f7931a", "M6 19a18.5 18 0 0 1 36 0zM4 17h40v4H4z"],
      ["#ff2b2b", "M17 22l2 4 5 1 5-1 2-4 2 4 15 2-15 2-2 5-2-5-5-1-5 1-2 5-2-5-15-2 15-2z"],
      [PAPER, pair(7, 28, 2.2)],
      [INK, "M17 36q7 3 14 0-7 8-14 0z"],
    ],
  },
  "honey-badger": {
    name: "Honey Badger",
    shapes: [
      ["#5a5654", `${pair(16, 15, 5)}M5 24C5 2 43 2 43 24c0 12-10 21-19 21S5 36 5 24z`],
      ["#e9e4da", "M6 19C10 3 38 3 42 19c-7-3-13-2-18 4-5-6-11-7-18-4z"],
      [PAPER, "M11 24l9 3c-2 5-9 3-9-3zM37 24l-9 3c2 5 9 3 9-3zM18 38h4l-2 5zM26 38h4l-2 5z"],
      [INK, `${pair(8, 27.5, 1.6)}M19 32h10l-5 5zM16 37.5h16v1.5H16z`],
    ],
  },
  whale: {
    name: "Whale",
    shapes: [
      ["#a8dcff", "M27 15c0-5-3-8-7-8 3-4 7-2 8 2 1-4 5-6 8-2-4 0-7 3-7 8z"],
      ["#4a90e2", "M47 31c0 9-8 13-20 13C14 44 6 37 5 24L0 15l7 3 6-4-2 10c1 3 3 4 4 2 5-14 32-14 32 5z"],
      ["#d8edff", "M46 36c-3 6-10 8-19 8-6 0-11-2-14-5 10 2 22 0 33-3z"],
      [PAPER, disc(36, 28, 3.4)],
      [INK, disc(37, 28, 1.7)],
    ],
  },
  bull: {
    name: "Bull",
    shapes: [
      [PAPER, "M14 19C4 19 0 11 3 2c2 7 6 9 13 10zM34 19c10 0 14-8 11-17-2 7-6 9-13 10z"],
      ["#2fa35a", "M10 20c0-14 28-14 28 0l7 3-7 4-3 12H13l-3-12-7-4z"],
      ["#b5e6c2", "M12 36c0-9 24-9 24 0s-24 9-24 0z"],
      [INK, `${pair(5, 35, 1.8)}M14 20l8 3c-2 4-8 3-8-3zM34 20l-8 3c2 4 8 3 8-3z`],
      ["#f7931a", "M19 40h2a3 4 0 0 0 6 0h2a5 7 0 0 1-10 0z"],
    ],
  },
  bear: {
    name: "Bear",
    shapes: [
      ["#b8553c", pair(15, 11, 7) + disc(24, 27, 19)],
      ["#efc3a0", pair(15.5, 10, 3) + disc(24, 35, 9)],
      [INK, `${pair(8, 23, 2.2)}M20 30h8l-4 5zM19 40q5-5 10 0-5-2-10 0z`],
      ["#8fd3ff", "M35 26c4 6 2 8 0 8s-4-2 0-8z"],
    ],
  },
  wizard: {
    name: "Wizard",
    shapes: [
      [SKIN, disc(24, 27, 11)],
      [PAPER, "M12 27c5 6 8 3 12 3s7 3 12-3c2 10-5 16-12 21-7-5-14-11-12-21z"],
      ["#6f63f0", "M12 19L27 0l9 19 9 4H3z"],
      ["#ffe08a", "M25 8l1.5 3.5L30 13l-3.5 1.5L25 18l-1.5-3.5L20 13l3.5-1.5z"],
      [INK, `${pair(5, 26, 1.6)}M21 34h6q-3 4-6 0z`],
    ],
  },
} satisfies Record<string, { name: string; shapes: Shape[] }>;

export type Figure = keyof typeof FIGURES;

/** A name from another client, or from storage, may be any text. */
export const figureNamed = (name: string, otherwise: Figure): Figure =>
  Object.hasOwn(FIGURES, name) ? (name as Figure) : otherwise;

export const chosenFigure = stored("pong-figure", "laser-eyes");

export const ownFigure = () => figureNamed(chosenFigure.value, "laser-eyes");
