import "./pictures.css";
import type { VNode } from "preact";

const chequers = <path class="wood" d="M16 0h16v16H16zM0 16h16v16H0zM32 16h16v16H32zM16 32h16v16H16z" />;

const football = (
  <>
    <path class="grass" d="M0 0h48v48H0z" />
    <circle class="white" cx="24" cy="24" r="15" />
    <path class="black" d="M24 17.5l6.2 4.5-2.4 7.3h-7.6L17.8 22z" />
    <path class="lines" d="M24 18V9M30 22l8.3-2.6M27.8 29l5 7M20.2 29l-5 7M18 22l-8.3-2.6" />
  </>
);

/** Drawn on a grid of 48. */
const PICTURES: Record<string, VNode> = {
  chess: (
    <>
      {chequers}
      <path class="black" d="M13 41v-4l4-3 1-14-4-3V8h5v4h3V8h4v4h3V8h5v9l-4 3 1 14 4 3v4z" />
    </>
  ),
  morris: (
    <>
      <path class="lines" d="M8 8h32v32H8zM17 17h14v14H17zM24 8v9M24 31v9M8 24h9M31 24h9" />
      {[8, 24, 40].map((x) => (
        <circle key={x} class="black" cx={x} cy="8" r="4.5" />
      ))}
      <circle class="white" cx="8" cy="40" r="4.5" />
      <circle class="white" cx="31" cy="31" r="4.5" />
    </>
  ),
  checkers: (
    <>
      {chequers}
      <circle class="black" cx="24" cy="8" r="6" />
      <circle class="black" cx="40" cy="24" r="6" />
      <circle class="white" cx="8" cy="24" r="6" />
      <circle class="white" cx="24" cy="40" r="6" />
    </>
  ),
  blockli: (
    <>
      <path class="grooves" d="M16 0v48M32 0v48M0 16h48M0 32h48" />
      <path class="blocks" d="M4 16h25M32 20v24" />
      <circle class="black" cx="24" cy="7" r="4.5" />
      <circle class="white" cx="24" cy="40" r="4.5" />
    </>
  ),
  blockspace: (
    <>
      <path class="night" d="M0 0h48v48H0z" />
      <path class="orange" d="M4 28h8v8h8v8H4zM20 28h24v8h-8v8h-8v-8h-8z" />
      <path class="blue" d="M28 4h16v16h-8v-8h-8zM12 12h16v8H12zM4 4h8v8H4z" />
    </>
  ),
  pong: (
    <>
      <path class="night" d="M0 0h48v48H0z" />
      <path class="grooves" stroke-dasharray="4" d="M24 2v44" />
      <rect class="orange" x="5" y="20" width="5" height="19" rx="2.5" />
      <rect class="blue" x="38" y="8" width="5" height="19" rx="2.5" />
      <circle class="white" cx="17" cy="23" r="3.5" />
    </>
  ),
  hyperbitcoinization: (
    <>
      <path class="night" d="M0 0h48v48H0z" />
      <path class="orange" d="M3 11l9-3 8 2-3 7-5 4 2 4 6 3-2 8-4 6-2-10-1-7-5-6z" />
      <path class="blue" d="M24 13l6-5 15 3-2 9-5 5-4-5-3 3 3 5-5 10-3-9-4-4 1-5 4-2z" />
      <path class="white" d="M38 33l6-1 1 6-7 1z" />
    </>
  ),
  "rocket-league": (
    <>
      <path class="night" d="M0 0h48v48H0z" />
      <circle class="white" cx="35" cy="13" r="8" />
      <path class="orange" d="M2 31l8-3v7z" />
      <path class="blue" d="M10 36V26l5-4h10l6 6 10 3v5z" />
      <circle class="white" cx="17" cy="37" r="4" />
      <circle class="white" cx="34" cy="37" r="4" />
    </>
  ),
  blockfill: (
    <>
      <path class="night" d="M0 0h48v48H0z" />
      <path class="blue" d="M4 44V28h8v8h8v8zM28 44v-8h8V20h8v24z" />
      <path class="orange" d="M12 8h24v8h-8v8h-8v-8h-8z" />
      <path class="white" d="M20 29h8v2h-8zM20 34h8v2h-8z" />
    </>
  ),
  tmnf: (
    <>
      <path class="grass" d="M0 0h48v48H0z" />
      <path class="night" d="M2 48L17 0h14l15 48z" />
      <path class="white" d="M15 6h4v3h-4zM23 6h4v3h-4zM31 6h2v3h-2zM19 9h4v3h-4zM27 9h4v3h-4z" />
      <path class="orange" d="M22 19h4l3 17h5v5H14v-5h5zM17 20h14v3H17z" />
      <path class="white" d="M14 25h4v6h-4zM30 25h4v6h-4z" />
    </>
  ),
  fc26: football,
  fc27: football,
  aoe2: (
    <>
      <path class="black" d="M6 42V18h4v4h4v-4h4v10h12V18h4v4h4v-4h4v24H28v-5a4 4 0 0 0-8 0v5z" />
      <path class="lines" d="M24 28V6" />
      <path class="orange" d="M24 6l10 4-10 4z" />
    </>
  ),
};

/** A game without a picture of its own gets a plain board. */
export function GamePicture({ game }: { game: string }) {
  return (
    <svg class="game-picture" viewBox="0 0 48 48" aria-hidden="true">
      {PICTURES[game] ?? chequers}
    </svg>
  );
}
