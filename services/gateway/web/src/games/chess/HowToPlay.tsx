import { HowToStep, HowToSteps } from "../shared/HowToSteps";
import { Preview } from "./Board";

const after = (moves: string) => <Preview moves={moves.split(" ")} view={null} />;

export function HowToPlay() {
  return (
    <HowToSteps>
      <HowToStep title="Move" picture={after("e2e4 e7e5 g1f3")}>
        Click a piece to see where it can go, then click a square, or drag it there. A move made on your opponent's turn
        is played as soon as yours comes.
      </HowToStep>
      <HowToStep title="The pieces" picture={after("e2e4 d7d5 e4d5 d8d5")}>
        Rooks go straight, bishops diagonally, the queen both ways and the king one step. Knights jump in an L. Pawns
        walk forward, capture diagonally, and are promoted on the far rank.
      </HowToStep>
      <HowToStep title="Castle" picture={after("e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1")}>
        Move the king two squares towards a rook, if neither has moved and the king's way is clear and safe.
      </HowToStep>
      <HowToStep title="Win" picture={after("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7")}>
        Attack the king so that nothing can save it. No legal move without an attack on the king is a draw.
      </HowToStep>
    </HowToSteps>
  );
}
