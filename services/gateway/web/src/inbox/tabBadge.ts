import { effect, type ReadonlySignal } from "@preact/signals";
import { titleBadge } from "../app/useTitle";
import logo from "../ui/logo.svg?raw";

const DOT = '<circle cx="47" cy="17" r="15" fill="#e5261b" stroke="#fff" stroke-width="4"/>';
const LOGO_WITH_DOT = `data:image/svg+xml,${encodeURIComponent(logo.replace("</svg>", `${DOT}</svg>`))}`;

export const shortCount = (count: number) => (count > 99 ? "99+" : String(count));

/** Shows the count in the tab's title, and a dot on its icon, which is all that a pinned tab has. */
export function startTabBadge(unread: ReadonlySignal<number>): void {
  const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]');
  const plain = icon?.href ?? "";
  effect(() => {
    titleBadge.value = unread.value ? shortCount(unread.value) : "";
    const wanted = unread.value ? LOGO_WITH_DOT : plain;
    if (icon && icon.href !== wanted) icon.href = wanted;
  });
}
