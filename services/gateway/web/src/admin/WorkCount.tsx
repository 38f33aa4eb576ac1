import "./work-count.css";
import { isAdmin } from "../account/session";
import { onDemand } from "../app/lazy";
import { shortCount } from "../inbox/tabBadge";

const work = onDemand(async () => {
  const code = await import("./work");
  code.startWork();
  return code;
});

/** How much waits for an admin, in one tab or in all. The header has one, which so starts the counting. */
export function WorkCount({ section }: { section?: string }) {
  const count = isAdmin.value ? work.read().code?.waitingIn(section) : 0;
  if (!count) return null;
  return (
    <span class="work-count digits">
      {shortCount(count)}
      <span class="spoken"> waiting</span>
    </span>
  );
}
