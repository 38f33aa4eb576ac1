import type { ComponentChildren } from "preact";
import { IconButton } from "../ui/buttons";
import { useChoice } from "./useChoice";

interface PagedProps<T> {
  items: T[];
  size: number;
  /** It opens at the first item that `holds` this entry. */
  focus: number | null;
  holds(item: T, seed: number): boolean;
  children(shown: T[], offset: number): ComponentChildren;
}

/** A list that is at hand as a whole, a page at a time. */
export function Paged<T>({ items, size, focus, holds, children }: PagedProps<T>) {
  const found = focus === null ? -1 : items.findIndex((item) => holds(item, focus));
  const [chosen, choose] = useChoice(Math.floor(Math.max(0, found) / size), focus);
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = Math.min(chosen, last);
  const shown = items.slice(page * size, (page + 1) * size);
  return (
    <>
      {children(shown, page * size)}
      {last > 0 && (
        <nav class="row play-pages" aria-label="Pages">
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
