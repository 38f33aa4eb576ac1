import "./steps.css";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

/** An item of an `ol` of the class `numbered-steps`. */
export function Step(props: { title: string; state: "done" | "due" | "later"; children: ComponentChildren }) {
  return (
    <li class={props.state} aria-current={props.state === "due" ? "step" : undefined}>
      <span class="step-mark" aria-hidden="true">
        {props.state === "done" && <Icon name="check" />}
      </span>
      <div class="stack">
        <h3>
          {props.title}
          {props.state === "done" && <span class="spoken">: done</span>}
        </h3>
        {props.children}
      </div>
    </li>
  );
}
