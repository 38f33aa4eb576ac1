import { Icon } from "../../ui/Icon";
import type { Turn } from "./useTurn";

export function BlockControls({ turn, onStart }: { turn: Turn; onStart(): void }) {
  return (
    <div class="blockli-controls">
      {turn.preview ? (
        <>
          <button type="button" class="button" title="Escape" onClick={() => turn.show(null)}>
            Cancel
          </button>
          <button type="button" class="button" title="R" onClick={turn.rotate}>
            <Icon name="repeat" />
            Rotate
          </button>
          <button type="button" class="button primary" title="Enter" disabled={!!turn.objection} onClick={turn.confirm}>
            Confirm
          </button>
        </>
      ) : (
        <button key="start" type="button" class="button" title="B" disabled={!turn.mayBlock} onClick={onStart}>
          Set a block
        </button>
      )}
    </div>
  );
}
