import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { Empty, Loading } from "../ui/states";

/** Code that is fetched when first used. */
export function onDemand<T>(fetchCode: () => Promise<T>) {
  const state = signal<{ code?: T; failed?: boolean }>({});
  let started = false;
  const preload = () => {
    if (started) return;
    started = true;
    fetchCode()
      .then(
        (code) => ({ code }),
        () => ({ failed: true }),
      )
      .then((outcome) => {
        state.value = outcome;
      });
  };
  const read = () => {
    preload();
    return state.value;
  };
  return { preload, read };
}

/** A browser remembers a failed import, and an upgrade renames the files, so only a reload helps. */
export function CodeMissing() {
  return (
    <Empty icon="offline" title="This part could not be loaded">
      <button type="button" class="button" onClick={() => location.reload()}>
        Reload the page
      </button>
    </Empty>
  );
}

export function lazy<P extends object>(fetchComponent: () => Promise<ComponentType<P>>) {
  const { preload, read } = onDemand(fetchComponent);
  function Lazy(props: P) {
    const { code: Component, failed } = read();
    return Component ? <Component {...props} /> : failed ? <CodeMissing /> : <Loading />;
  }
  return Object.assign(Lazy, { preload });
}
