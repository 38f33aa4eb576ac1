import "./shared.css";
import type { ComponentChildren } from "preact";

export const HowToSteps = ({ children }: { children: ComponentChildren }) => <ol class="how-to">{children}</ol>;

/** The picture gets a positioned square to fill. It only repeats the words, so screen readers skip it. */
export function HowToStep(props: { title: string; picture: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <div class="how-to-picture" aria-hidden="true">
        {props.picture}
      </div>
      <div>
        <h3>{props.title}</h3>
        <p>{props.children}</p>
      </div>
    </li>
  );
}
