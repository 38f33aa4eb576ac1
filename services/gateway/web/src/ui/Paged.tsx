import type { ComponentChildren } from "preact";
import { useChoice } from "../lib/useChoice";
import { IconButton } from "./buttons";

interface PagedProps<T, S> {
  items: T[];
  size: number;
  /** What the reader looks for. When that changes, it opens again: at the first item that `holds` it, or at the start. */
  subject?: S | null;
  holds?(item: T, subject: S): boolean;
  children(shown: T[], offset: number): ComponentChildren;
}

/** A list that is at hand as a whole, a page at a time. */
export function Paged<T, S>({ items, size, subject, holds, children }: PagedProps<T, S>) {
  const found = subject == null || !holds ? -1 : items.findIndex((item) => holds(item, subject));
  const [chosen, choose] = useChoice(Math.floor(Math.max(0, found) / size), subject);
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = Math.min(chosen, last);
  const shown = items.slice(page * size, (page + 1) * size);
  return (
    <>
      {children(shown, page * size)}
      {last > 0 && (
        <nav class="row centred" aria-label="Pages">
          <IconButton icon="first" label="First page" disabled={page === 0} onClick={() => choose(0)} />
          <IconButton icon="back" label="Previous page" disabled={page === 0} onClick={() => choose(page - 1)} />
          <span class="fine digits">
            {page * size + 1}–{page * size + shown.length} of {items.length}
          </span>
          <IconButton icon="forward" label="Next page" disabled={page === last} onClick={() => choose(page + 1)} />
          <IconButton icon="last" label="Last page" disabled={page === last} onClick={() => choose(last)} />
        </nav>
      )}
    </>
  );
}
