import "./checklist.css";
import { Icon } from "../ui/Icon";
import { type Check, useChecks } from "./checks";

/** Shown while any item is known to be open, so that a league which is set up never sees it flash by. */
export function Checklist() {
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
      <ol class="list">
        {checks.map((check) => (
          <Item key={check.title} check={check} />
        ))}
      </ol>
    </section>
  );
}

function Item({ check: { title, done, problem, detail, action } }: { check: Check }) {
  return (
    <li>
      <span class={done ? "check-mark done" : "check-mark"} role="img" aria-label={done ? "Done" : "To do"}>
        {done && <Icon name="check" />}
      </span>
      <div class="grow">
        <strong>{title}</strong>
        <div class="fine">{done === undefined ? (problem?.detail ?? "Testing…") : detail}</div>
      </div>
      {done === false && action}
    </li>
  );
}
