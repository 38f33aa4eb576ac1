import { useLayoutEffect, useRef } from "preact/hooks";
import { sideName } from "../app/league";
import { IconButton } from "../ui/buttons";
import type { Replay } from "./useReplay";

interface Props {
  gameId: string;
  notation: string[];
  /** The side that made each move. */
  sides: number[];
  replay: Replay;
}

export function MoveList({ gameId, notation, sides, replay: { ply, atEnd, goTo } }: Props) {
  // Where turns do not alternate, a move's column no longer says whose it is.
  const alternating = sides.every((side, index) => side === index % 2);
  const mover = (index: number) => sideName(gameId, sides[index] ?? 0);
  const list = useRef<HTMLOListElement>(null);
  // `scrollIntoView` would scroll a phone's page away from the board as well.
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[aria-current]");
    if (!box) return;
    box.scrollTop = current ? current.offsetTop - box.clientHeight / 2 : 0;
    box.scrollLeft = current ? current.offsetLeft - box.clientWidth / 2 : 0;
  });
  const move = (index: number) =>
    index < notation.length && (
      <button
        type="button"
        data-side={alternating ? undefined : sides[index]}
        title={`${mover(index)}: ${notation[index]}`}
        aria-current={index + 1 === ply ? "step" : undefined}
        // One stop for Tab, not hundreds; the arrow keys go through the others.
        tabIndex={index + 1 === Math.max(ply, 1) ? 0 : -1}
        onClick={() => goTo(index + 1)}
      >
        {notation[index]}
      </button>
    );
  const rounds = Array.from({ length: Math.ceil(notation.length / 2) }, (_, index) => index + 1);
  return (
    <div class="moves">
      <ol ref={list} class="move-list" aria-label="Moves">
        {rounds.map((round) => (
          <li key={round}>
            <span class="move-number">{round}</span>
            {move(2 * round - 2)}
            {move(2 * round - 1)}
          </li>
        ))}
      </ol>
      <div class={atEnd ? "replay-buttons" : "replay-buttons behind"}>
        <IconButton icon="first" label="Go to the start" disabled={ply === 0} onClick={() => goTo(0)} />
        <IconButton icon="back" label="One move back" disabled={ply === 0} onClick={() => goTo(ply - 1)} />
        <IconButton icon="forward" label="One move on" disabled={atEnd} onClick={() => goTo(ply + 1)} />
        <IconButton icon="last" label="Go to the latest move" disabled={atEnd} onClick={() => goTo(notation.length)} />
      </div>
      <span class="spoken" aria-live="polite">
        {ply > 0 && `Move ${Math.ceil(ply / 2)}, ${mover(ply - 1)}: ${notation[ply - 1]}`}
      </span>
    </div>
  );
}
