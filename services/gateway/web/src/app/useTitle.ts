import { useEffect } from "preact/hooks";
import { leagueName } from "./league";

export function useTitle(page: string): void {
  const title = [page, leagueName.value].filter(Boolean).join(" · ");
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
}
