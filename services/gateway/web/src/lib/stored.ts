import { effect, type Signal, signal } from "@preact/signals";

/** A signal that outlives the page and is shared between tabs. Where storage is barred it lasts for this page only. */
export function stored<T>(name: string, fallback: T): Signal<T> {
  const key = `league.${name}`;
  const read = (): T => {
    try {
      const text = localStorage.getItem(key);
      return text === null ? fallback : (JSON.parse(text) as T);
    } catch {
      return fallback;
    }
  };
  const state = signal(read());
  effect(() => {
    const value = state.value;
    try {
      if (value === fallback) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The signal still holds the value.
    }
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === key || event.key === null) state.value = read();
  });
  return state;
}
