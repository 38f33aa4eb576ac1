import { HowToStep, HowToSteps } from "../shared/HowToSteps";
import { blockNamed } from "./maze";
import { BlockBar, Target } from "./parts";
import { Scene } from "./Scene";

interface ExampleProps {
  pawns: string[];
  blocks?: string[];
  targets?: string[];
  preview?: string;
}

/** The corner from a6 to d9. */
function Example({ pawns, blocks = [], targets = [], preview }: ExampleProps) {
  const layout = { pawns, blocks: blocks.map((name) => ({ name, side: 1 })), lastMove: [] };
  return (
    <svg class="blockli" viewBox="-.55 -.55 4.1 4.1" aria-hidden="true">
      <Scene layout={layout} bottom={0}>
        {targets.map((name) => (
          <Target key={name} name={name} bottom={0} />
        ))}
        {preview && <BlockBar block={blockNamed(preview)} bottom={0} look="preview" />}
      </Scene>
    </svg>
  );
}

export function HowToPlay() {
  return (
    <HowToSteps>
      <HowToStep title="Race to the far side" picture={<Example pawns={["b8"]} targets={["b9", "a8", "c8", "b7"]} />}>
        The first pawn on its flagged rank wins. Tap a marked square to step there.
      </HowToStep>
      <HowToStep title="Or set a block" picture={<Example pawns={["d6", "b8"]} preview="b7h" />}>
        Tap a groove to preview one, and tap it again to set it. Both pawns must keep a path to their goal. Keys: B, the
        arrows, R to rotate, Enter.
      </HowToStep>
      <HowToStep
        title="Jump the other pawn"
        picture={<Example pawns={["b7", "b8"]} blocks={["b8h"]} targets={["a8", "c8", "a7", "c7", "b6"]} />}
      >
        Jump straight over it. If a block or the edge is behind it, go to its side instead.
      </HowToStep>
      <HowToStep title="Watch the race count" picture={<Example pawns={["a7"]} blocks={["a7h", "c8h", "b6v"]} />}>
        It is a side’s shortest path, less a bonus for each block still in hand. Lower is ahead.
      </HowToStep>
    </HowToSteps>
  );
}
