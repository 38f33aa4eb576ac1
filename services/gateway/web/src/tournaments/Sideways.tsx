import type { ComponentChildren } from "preact";

/** A frame for what may be wider than the screen. */
export function Sideways({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="sideways" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
