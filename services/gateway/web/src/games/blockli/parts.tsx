import type { Point } from "../shared/grid";
import { centreOf, centreOfBlock, SQUARE_WIDTH } from "./geometry";
import { type Block, blockName, SIZE, squareName, squareNamed } from "./maze";
import type { Layout } from "./position";

const LINE = Array.from({ length: SIZE }, (_, index) => index);
const SQUARES = LINE.flatMap((rank) => LINE.map((file) => squareName({ file, rank })));
const HALF = SQUARE_WIDTH / 2;

const placed = ({ x, y }: Point) => ({ translate: `${x}px ${y}px` });

export function SquareFace({ name, bottom, look }: { name: string; bottom: number; look: string }) {
  const { x, y } = centreOf(squareNamed(name), bottom);
  const size = { width: SQUARE_WIDTH, height: SQUARE_WIDTH };
  return <rect class={look} data-square={name} x={x - HALF} y={y - HALF} {...size} rx={0.1} />;
}

/** The empty board. Each goal rank is flagged in the colour of the pawn that runs to it. */
export function Ground({ bottom }: { bottom: number }) {
  return (
    <>
      {SQUARES.map((name) => (
        <SquareFace key={name} name={name} bottom={bottom} look="square" />
      ))}
      {[SIZE - 1, 0].map((rank, side) => (
        <g key={rank} class={`goal side-${side}`}>
          {LINE.map((file) => (
            <path
              key={file}
              style={placed(centreOf({ file, rank }, bottom))}
              d="M-.15.22v-.44h.34l-.08.12.08.12h-.29v.2z"
            />
          ))}
        </g>
      ))}
    </>
  );
}

export function Coordinates({ bottom }: { bottom: number }) {
  return (
    <g class="coordinates">
      {LINE.map((index) => {
        const square = { file: index, rank: index };
        const [{ x, y }, [file, rank]] = [centreOf(square, bottom), squareName(square)];
        return (
          <g key={index}>
            <text transform={`translate(${x} ${SIZE - 0.43}) scale(.01)`}>{file}</text>
            <text transform={`translate(-.58 ${y}) scale(.01)`}>{rank}</text>
          </g>
        );
      })}
    </g>
  );
}

export function BlockBar({ block, bottom, look }: { block: Block; bottom: number; look: string }) {
  const style = { ...placed(centreOfBlock(block, bottom)), rotate: block.upright ? "90deg" : "0deg" };
  return (
    <g class={`block ${look}`} data-block={blockName(block)} style={style}>
      <rect x={-0.91} y={-0.11} width={1.82} height={0.22} rx={0.08} />
      {look.includes("refused") && <path d="M-.2-.2.2.2M.2-.2-.2.2" />}
    </g>
  );
}

export function Pawn({ side, at, dragged = false }: { side: number; at: Point; dragged?: boolean }) {
  return (
    <g class={`pawn side-${side} ${dragged ? "dragged" : ""}`} style={placed(at)}>
      <circle class="shadow" cy={0.05} r={0.35} />
      <circle r={0.34} />
      <circle class="ring" r={0.19} />
    </g>
  );
}

export function Target({ name, bottom, lit = false }: { name: string; bottom: number; lit?: boolean }) {
  const { x, y } = centreOf(squareNamed(name), bottom);
  return <circle class="target" data-target={name} cx={x} cy={y} r={lit ? 0.28 : 0.16} />;
}

export function LastPawnMove({ layout, bottom }: { layout: Layout; bottom: number }) {
  const squares = layout.lastMove.length === 2 ? layout.lastMove : [];
  return (
    <>
      {squares.map((name) => (
        <SquareFace key={name} name={name} bottom={bottom} look="last-move" />
      ))}
    </>
  );
}
