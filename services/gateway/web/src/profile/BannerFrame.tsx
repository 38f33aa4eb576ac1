import "./career.css";
import type { ComponentChildren } from "preact";

/** For those whose club has won a Banner Race: a border round the avatar, and a ribbon below it. */
export function BannerFrame({ children }: { children: ComponentChildren }) {
  return (
    <span class="banner-frame" title="Banner frame: won a Banner Race">
      {children}
      <svg class="banner-ribbon" viewBox="0 0 96 20" role="img" aria-label="Banner frame">
        <path d="M0 6h18v14H0l6-7zM96 6H78v14h18l-6-7z" />
        <path d="M12 1h72v14H12z" />
        <path d="M48 3l4 5-4 5-4-5zM33 5.5l2 2.5-2 2.5-2-2.5zM63 5.5l2 2.5-2 2.5-2-2.5z" />
      </svg>
    </span>
  );
}
