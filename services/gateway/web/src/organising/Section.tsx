import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export function Section(props: { title: string; beside?: ComponentChildren; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="card stack" aria-labelledby={id}>
      <div class="row spread">
        <h2 id={id}>{props.title}</h2>
        {props.beside}
      </div>
      {props.children}
    </section>
  );
}
