import "./checklist.css";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

export interface ChecklistItem {
  title: string;
  done: boolean | undefined;
  detail: ComponentChildren;
  /** Shown while it is known not to be done. */
  action?: ComponentChildren;
}

export function Checklist({ steps }: { steps: ChecklistItem[] }) {
  return (
    <ol class="list checklist">
      {steps.map(({ title, done, detail, action }) => (
        <li key={title}>
          <span class={done ? "check-mark done" : "check-mark"} role="img" aria-label={done ? "Done" : "To do"}>
            {done && <Icon name="check" />}
          </span>
          <div class="grow">
            <strong>{title}</strong>
            <div class="fine">{detail}</div>
          </div>
          {done === false && action && <div class="row">{action}</div>}
        </li>
      ))}
    </ol>
  );
}
