import { signal } from "@preact/signals";

const here = () => ({ path: location.pathname, hash: location.hash.slice(1) });

export const route = signal(here());

export function navigate(url: string, { replace = false } = {}): void {
  if (replace || url === location.pathname + location.search + location.hash) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  route.value = here();
  if (!location.hash) scrollTo(0, 0);
}

/** Takes a secret out of the address bar and the history, and returns it. */
export function takeFragment(): string {
  const fragment = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  return fragment;
}

/** Makes every ordinary link within the league change the page without loading it. */
export function startRouter(): void {
  addEventListener("popstate", () => {
    route.value = here();
  });
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target || link.origin !== location.origin) return;
    event.preventDefault();
    navigate(link.pathname + link.search + link.hash);
  });
}
