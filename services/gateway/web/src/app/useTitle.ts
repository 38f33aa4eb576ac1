import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { leagueName } from "./league";

const pageTitle = signal(document.title);

/** Stands before every page's title, in brackets, unless it is empty. */
export const titleBadge = signal("");

effect(() => {
  document.title = titleBadge.value ? `(${titleBadge.value}) ${pageTitle.value}` : pageTitle.value;
});

export function useTitle(page: string): void {
  const title = [page, leagueName.value].filter(Boolean).join(" · ");
  useEffect(() => {
    if (title) pageTitle.value = title;
  }, [title]);
}
