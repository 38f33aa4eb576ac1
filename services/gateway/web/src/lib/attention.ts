// Whether somebody is at this page, which may be one of several that a player has open.

let touchedMs = Date.now();

export function watchAttention(): void {
  for (const type of ["pointerdown", "pointermove", "keydown"]) {
    addEventListener(type, () => (touchedMs = Date.now()), { passive: true });
  }
}

/** Opening the page counts. */
export const touchedWithin = (ms: number) => Date.now() - touchedMs < ms;
