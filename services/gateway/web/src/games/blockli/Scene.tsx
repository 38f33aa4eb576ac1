import type { ComponentChildren } from "preact";
import type { PositionProps } from "../game";
import type { Point } from "../shared/grid";
import { centreOf, VIEW_BOX } from "./geometry";
import { blockNamed, squareNamed } from "./maze";
import { BlockBar, Ground, LastPawnMove, Pawn } from "./parts";
import { type Layout, layoutAfter } from "./position";

interface Props {
  layout: Layout;
  bottom: number;
  dragged?: { side: number; at: Point } | null;
  /** Marks that lie over the squares and blocks, and under the pawns. */
  children?: ComponentChildren;
}

/** A position, as the contents of an SVG. */
export function Scene({ layout, bottom, dragged, children }: Props) {
  return (
    <>
      <Ground bottom={bottom} />
      <LastPawnMove layout={layout} bottom={bottom} />
      {layout.blocks.map(({ name, side }) => (
        <BlockBar
          key={name}
          block={blockNamed(name)}
          bottom={bottom}
          look={`set side-${side} ${layout.lastMove.includes(name) ? "latest" : ""}`}
        />
      ))}
      {children}
      {layout.pawns.map((name, side) => {
        const lifted = dragged?.side === side;
        const at = lifted ? dragged.at : centreOf(squareNamed(name), bottom);
        return <Pawn key={side} side={side} at={at} dragged={lifted} />;
      })}
    </>
  );
}

export function Preview({ moves }: PositionProps) {
  return (
    <svg class="blockli" viewBox={VIEW_BOX} aria-hidden="true">
      <Scene layout={layoutAfter(moves)} bottom={0} />
    </svg>
  );
}
