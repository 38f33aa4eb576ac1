import { menOn } from "../men/tracking";
import { HowToStep, HowToSteps } from "../shared/HowToSteps";
import { Diagram } from "./Diagram";

/** From a1 to e5. */
const CORNER = "0 3 5 5";

export function HowToPlay() {
  return (
    <HowToSteps>
      <HowToStep
        title="Step forward"
        picture={<Diagram viewBox={CORNER} men={menOn("c3 a1 e1", "")} chosen={["c3"]} targets={["b4", "d4"]} />}
      >
        A man moves one square diagonally. Click it and then its square, or drag it there.
      </HowToStep>
      <HowToStep
        title="Jump when you can"
        picture={<Diagram viewBox={CORNER} men={menOn("a1", "b2 d2")} mustCapture={["a1"]} targets={["c3", "e1"]} />}
      >
        You must capture, backwards too, and go on while that piece can. Click each landing square in turn. Any capture
        will do, not just the longest.
      </HowToStep>
      <HowToStep
        title="Crown a king"
        picture={<Diagram viewBox={CORNER} men={menOn("A1", "d4")} mustCapture={["a1"]} targets={["e5"]} />}
      >
        A man that reaches the far rank becomes a king. It slides any distance, captures from afar, and lands right
        behind the piece that it takes.
      </HowToStep>
      <HowToStep title="Win" picture={<Diagram viewBox={CORNER} men={menOn("b4 c3 e1", "a5")} />}>
        Take all your opponent's pieces, or leave them without a move.
      </HowToStep>
    </HowToSteps>
  );
}
