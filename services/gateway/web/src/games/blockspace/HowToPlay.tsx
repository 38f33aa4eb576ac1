import { HowToStep, HowToSteps } from "../shared/HowToSteps";
import { Field } from "./Field";
import { Stones } from "./Stones";
import { mirrored, pieceOf, rotated, shifted } from "./shapes";

/** From b1 to h7. */
function Example({ orange, blue = "" }: { orange: string; blue?: string }) {
  return (
    <svg class="blockspace-picture" viewBox="1 14 7 7" aria-hidden="true">
      <Field stones={[orange, blue].map((names) => names.split(" ").filter(Boolean))} bottom={0} />
    </svg>
  );
}

function Rungs() {
  return (
    <svg class="blockspace-picture" viewBox="-1.8 -.8 8.6 8.6" aria-hidden="true">
      {["L3", "T4", "I2"].map((shape, rung) => (
        <g key={shape} transform={`translate(0 ${rung * 2.8})`}>
          <Stones cells={pieceOf(shape)} side={null} />
          <text transform="translate(3 1.1) scale(.05)">
            {pieceOf(shape).length} + {4 - rung}
          </text>
        </g>
      ))}
    </svg>
  );
}

function Turnings() {
  const piece = pieceOf("L4");
  return (
    <svg class="blockspace-picture" viewBox="0 0 8 8" aria-hidden="true">
      <Stones cells={shifted(piece, { x: 2, y: 1 })} side={0} />
      <Stones cells={shifted(rotated(piece), { x: 6, y: 3 })} side={0} look="held" />
      <Stones cells={shifted(mirrored(piece), { x: 2, y: 5 })} side={0} look="held" />
    </svg>
  );
}

export function HowToPlay() {
  return (
    <HowToSteps>
      <HowToStep title="Earn the most sat" picture={<Rungs />}>
        A piece from the ladder yields its cells, plus more the higher it stands. After Orange’s first turn, each side
        has two in a row.
      </HowToStep>
      <HowToStep
        title="Grow corner to corner"
        picture={<Example orange="d2 e2 e3 f4 g4 g5 b3 c3" blue="d5 d6 e6 d7" />}
      >
        Cover your start cell first. Each later piece touches your own at a corner, never along an edge. The board gives
        no hints.
      </HowToStep>
      <HowToStep title="Pick, turn, place" picture={<Turnings />}>
        Left click picks and places, right click rotates, a long one mirrors. By touch, tap or drag, then press Place.
        Keys: 1 to 5, arrows, R, M, Enter.
      </HowToStep>
      <HowToStep
        title="Until the ladder is empty"
        picture={<Example orange="e2 e1 d3 c3 c4" blue="e3 f3 f2 d4 d5 c5 b6 b7" />}
      >
        A pass drops the oldest piece, and so does the fuse in blitz. A long run of passes also ends the game.
      </HowToStep>
    </HowToSteps>
  );
}
