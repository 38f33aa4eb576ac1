import "./pictures.css";
import type { VNode } from "preact";

const chequers = <path class="wood" d="M16 0h16v16H16zM0 16h16v16H0zM32 16h16v16H32zM16 32h16v16H16z" />;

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
};

/** A game without a picture of its own gets a plain board. */
export function GamePicture({ game }: { game: string }) {
  return (
    <svg class="game-picture" viewBox="0 0 48 48" aria-hidden="true">
      {PICTURES[game] ?? chequers}
    </svg>
  );
}
