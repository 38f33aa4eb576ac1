import { Icon } from "../../ui/Icon";
import { PiecePicture } from "./Stones";
import { pieceOf } from "./shapes";
import type { Hand } from "./useHand";
import type { BlockspaceView } from "./view";

const USUAL_RUNGS = 5;

interface Props {
  view: BlockspaceView;
  seat: number | null;
  hand: Hand;
  /** The rung whose piece is on its way to the league. */
  leaving: number | null;
  onPickByKey(rung: number): void;
}

export function Ladder({ view: { ladder, fuse_in }, seat, hand, leaving, onPickByKey }: Props) {
  return (
    <ol class="blockspace-ladder" aria-label="Ladder" style={{ "--rungs": Math.max(USUAL_RUNGS, ladder.length) }}>
      {ladder.map(({ shape, sat }, rung) => {
        const held = hand.held?.rung === rung ? hand.held : null;
        // Keyed by what it is and not by where, so that it slides up the ladder.
        const copy = ladder.slice(0, rung).filter((older) => older.shape === shape).length;
        return (
          <li key={`${shape} ${copy}`} class={rung === leaving ? "leaving" : ""} style={{ "--rung": rung }}>
            <button
              type="button"
              class={rung === 0 && fuse_in === 1 ? "burning" : ""}
              aria-label={`${shape}, ${sat} sat`}
              aria-pressed={held !== null}
              title={`${shape} (key ${rung + 1})`}
              disabled={seat === null}
              onPointerDown={(event) => event.button === 0 && hand.pick(rung)}
              onClick={(event) => event.detail === 0 && onPickByKey(rung)}
            >
              <PiecePicture piece={held?.piece ?? pieceOf(shape)} side={held ? seat : null} />
              <span class="sat digits">
                {rung === 0 && fuse_in !== null && <Icon name="clock" />}
                <b>{sat}</b> sat
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function Mempool({ view: { ladder, hidden, fuse_in, passes, passes_to_end } }: { view: BlockspaceView }) {
  return (
    <ul class="blockspace-facts digits">
      <li>
        <b>{hidden}</b> hidden
      </li>
      <li title="So many passes in a row end the game">
        <b>{passes}</b>/{passes_to_end} passes
      </li>
      {fuse_in !== null && ladder.length > 0 && (
        <li class={fuse_in === 1 ? "fuse bad" : "fuse"} title="The fuse drops the oldest transaction">
          <Icon name="clock" />
          Fuse: {fuse_in === 1 ? "after this turn" : `in ${fuse_in} turns`}
        </li>
      )}
    </ul>
  );
}
