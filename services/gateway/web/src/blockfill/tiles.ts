import type { Piece } from "./engine/types";

/** The hues that players know, in Okabe and Ito's shades for colour-blind eyes. */
export const COLOURS: Record<Piece, string> = {
  I: "#56b4e9",
  J: "#2374cc",
  L: "#f7931a",
  O: "#f0e442",
  S: "#00a878",
  T: "#cc79c0",
  Z: "#d5451e",
};

/** Each piece is stamped with a mark of its own, on a grid of 12, so that none is told by colour alone. */
const MARKS: Record<Piece, string> = {
  I: "M3.5 6h5",
  J: "M7.5 4v4h-3.5",
  L: "M4.5 4v4h3.5",
  O: "M4 4h4v4h-4z",
  S: "M4 8l4-4",
  T: "M4 6h4M6 4v4",
  Z: "M4 4l4 4",
};

const drawn = new Map<Piece, HTMLCanvasElement>();

/** One cell of a piece, this many pixels wide. */
export function tile(piece: Piece, size: number): HTMLCanvasElement {
  const known = drawn.get(piece);
  if (known?.width === size) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = canvas.getContext("2d");
  drawn.set(piece, canvas);
  if (!pen) return canvas;
  pen.scale(size / 12, size / 12);
  pen.roundRect(0.3, 0.3, 11.4, 11.4, 1.6);
  pen.clip();
  for (const [colour, top, height] of [
    [COLOURS[piece], 0, 12],
    ["rgb(255 255 255 / 28%)", 0, 1.5],
    ["rgb(0 0 0 / 24%)", 10.4, 1.6],
  ] as const) {
    pen.fillStyle = colour;
    pen.fillRect(0, top, 12, height);
  }
  Object.assign(pen, { strokeStyle: "rgb(0 0 0 / 30%)", lineWidth: 1, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(MARKS[piece]));
  return canvas;
}
