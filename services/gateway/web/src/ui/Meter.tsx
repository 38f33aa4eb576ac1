/** How much of a whole is used, as a picture only: say it in words beside it. */
export function Meter({ part, whole, spent }: { part: number; whole: number; spent?: boolean }) {
  const filled = whole > 0 ? Math.min(1, Math.max(0, part / whole)) : 0;
  return (
    <div class={spent ? "meter spent" : "meter"}>{filled > 0 && <span style={{ width: `${100 * filled}%` }} />}</div>
  );
}
