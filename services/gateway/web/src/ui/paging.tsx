import { useState } from "preact/hooks";
import { Icon } from "./Icon";

export interface Paging {
  /** The `page_token` of the page to show. */
  token: string;
  trail: string[];
  setTrail(trail: string[]): void;
}

/** The way through a list's pages. It starts again when `filter` changes. */
export function usePaging(filter = ""): Paging {
  const [state, setState] = useState({ filter, trail: [] as string[] });
  const trail = state.filter === filter ? state.trail : [];
  return { token: trail.at(-1) ?? "", trail, setTrail: (next) => setState({ filter, trail: next }) };
}

export function Pager({ paging: { token, trail, setTrail }, next }: { paging: Paging; next: string }) {
  if (!next && trail.length === 0) return null;
  return (
    <nav class="row spread" aria-label="Pages">
      <button type="button" class="button small" disabled={!token} onClick={() => setTrail(trail.slice(0, -1))}>
        <Icon name="back" />
        Previous
      </button>
      <span class="fine">Page {trail.length + 1}</span>
      <button
        type="button"
        class="button small"
        disabled={!next || next === token}
        onClick={() => setTrail([...trail, next])}
      >
        Next
        <Icon name="forward" />
      </button>
    </nav>
  );
}
