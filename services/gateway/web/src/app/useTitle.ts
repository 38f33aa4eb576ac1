import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { leagueName } from "./league";

const pageTitle = signal(document.title);

/** Stands before every page's title, in brackets, unless it is empty. */
export const titleBadge = signal("");

const alerts = signal<{ text: string }[]>([]);

effect(() => {
  const title = [alerts.value[0]?.text, pageTitle.value].filter(Boolean).join(" · ");
  document.title = titleBadge.value ? `(${titleBadge.value}) ${title}` : title;
});

/** Puts a few words before any page's title, for someone who is in another window. */
export function useTitleAlert(text: string | null): void {
  useEffect(() => {
    if (!text) return;
    const alert = { text };
    alerts.value = [...alerts.peek(), alert];
    return () => {
      alerts.value = alerts.peek().filter((each) => each !== alert);
    };
  }, [text]);
}

export function useTitle(page: string): void {
  const title = [page, leagueName.value].filter(Boolean).join(" · ");
  useEffect(() => {
    if (title) pageTitle.value = title;
  }, [title]);
}
