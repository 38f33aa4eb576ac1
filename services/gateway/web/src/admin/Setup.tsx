import { Checklist } from "../ui/Checklist";
import { useChecks } from "./checks";

/** Shown while any item is known to be open, so that a league which is set up never sees it flash by. */
export function Setup() {
  const checks = useChecks();
  if (!checks.some((check) => check.done === false)) return null;
  return (
    <section class="card stack" aria-labelledby="checklist">
      <div class="row spread">
        <h2 id="checklist">Set up your league</h2>
        <span class="fine">
          {checks.filter((check) => check.done).length} of {checks.length} done
        </span>
      </div>
      <Checklist
        steps={checks.map((check) =>
          check.done === undefined ? { ...check, detail: check.problem?.detail ?? "Testing…" } : check,
        )}
      />
    </section>
  );
}
