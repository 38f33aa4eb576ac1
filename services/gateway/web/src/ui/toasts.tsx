import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Problem } from "../api/generated";
import { problemOf } from "../api/problem";
import { Icon } from "./Icon";
import { Explanation } from "./states";

interface Toast {
  /** A toast replaces an earlier one with the same key. */
  key: string;
  content: ComponentChildren;
  negative?: boolean;
}

const MOST_SHOWN = 3;
const toasts = signal<Toast[]>([]);

export function dismissToast(key: string): void {
  toasts.value = toasts.peek().filter((each) => each.key !== key);
}

function toastOf(news: string | Problem | Toast): Toast {
  if (typeof news === "string") return { key: news, content: news };
  return "key" in news ? news : { key: news.detail, content: <Explanation problem={news} />, negative: true };
}

export function toast(news: string | Problem | Toast): void {
  const shown = toastOf(news);
  toasts.value = [...toasts.peek().filter((each) => each.key !== shown.key), shown].slice(-MOST_SHOWN);
  setTimeout(() => toasts.peek().includes(shown) && dismissToast(shown.key), typeof news === "string" ? 4000 : 10_000);
}

export async function orToast(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    toast(problemOf(error));
  }
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {toasts.value.map(({ key, content, negative }) => (
        <div key={key} class={negative ? "banner negative" : "banner"}>
          <p>{content}</p>
          <button type="button" class="icon-button" aria-label="Dismiss" onClick={() => dismissToast(key)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
