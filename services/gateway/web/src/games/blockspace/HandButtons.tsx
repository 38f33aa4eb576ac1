import { Icon } from "../../ui/Icon";
import type { Hand } from "./useHand";

/** They stand beside the cells, where a thumb reaches them without scrolling. */
export function HandButtons({ hand, myTurn }: { hand: Hand; myTurn: boolean }) {
  const empty = !hand.held;
  return (
    <div class="blockspace-buttons">
      <button type="button" class="button" title="Right click, or R" disabled={empty} onClick={hand.rotate}>
        <Icon name="repeat" />
        Rotate
      </button>
      <button type="button" class="button" title="Long right click, or M" disabled={empty} onClick={hand.mirror}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 3v18M8 7v10H2.5zM16 7v10h5.5z" />
        </svg>
        Mirror
      </button>
      <button
        type="button"
        class="button primary"
        title="Left click, or Enter"
        disabled={empty || !myTurn}
        onClick={() => hand.place()}
      >
        Place
      </button>
    </div>
  );
}
