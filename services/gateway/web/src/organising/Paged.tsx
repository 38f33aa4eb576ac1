import type { ComponentChildren } from "preact";
import { Pager, usePaging } from "../ui/paging";

interface PagedProps<T> {
  items: T[];
  size: number;
  /** It starts again from the first page when this changes. */
  filter?: string;
  children(shown: T[], offset: number): ComponentChildren;
}

/** Pages through a list that the browser holds whole. */
export function Paged<T>({ items, size, filter, children }: PagedProps<T>) {
  const paging = usePaging(filter);
  const trail = paging.trail.filter((token) => Number(token) < items.length);
  const token = trail.at(-1) ?? "";
  const [from, until] = [Number(token), Number(token) + size];
  return (
    <>
      {children(items.slice(from, until), from)}
      <Pager paging={{ ...paging, trail, token }} next={until < items.length ? String(until) : ""} />
    </>
  );
}
