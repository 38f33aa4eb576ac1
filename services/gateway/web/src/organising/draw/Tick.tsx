import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";

/** The outcome of one check. */
export function Tick({ passed, children }: { passed: boolean; children: ComponentChildren }) {
  return (
    <span class={passed ? "tick good" : "tick bad"}>
      <Icon name={passed ? "check" : "alert"} />
      <span>{children}</span>
    </span>
  );
}
