import { menOn } from "../men/tracking";
import { HowToStep, HowToSteps } from "../shared/HowToSteps";
import { Diagram } from "./Diagram";

export function HowToPlay() {
  return (
    <HowToSteps>
      <HowToStep title="Place your men" picture={<Diagram men={menOn("d2 f4", "b4 d6")} lastMove="f4" />}>
        Take turns to put your nine men on empty points. Just click a point.
      </HowToStep>
      <HowToStep title="Make mills" picture={<Diagram men={menOn("b2 d2 f2", "b6 g7")} removable={["b6", "g7"]} />}>
        Three of yours on one line are a mill: click an enemy man to remove it. Men in a mill are safe while their side
        has others.
      </HowToStep>
      <HowToStep
        title="Then slide"
        picture={<Diagram men={menOn("d2 a7 g4 e5", "d1 b6 c4 f6")} targets={["b2", "f2", "d3"]} />}
      >
        Click a man, then the next point along a line, or drag it there. With only three left, you may fly to any empty
        point.
      </HowToStep>
      <HowToStep title="Win" picture={<Diagram men={menOn("c5 d5 e5 b2 g1", "a7 f4")} />}>
        Leave your opponent with two men, or with no move.
      </HowToStep>
    </HowToSteps>
  );
}
