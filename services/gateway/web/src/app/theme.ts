import { effect } from "@preact/signals";
import { stored } from "../lib/stored";

export type Theme = "system" | "dark" | "light";

export const theme = stored<Theme>("theme", "system");

export function toggleTheme(): void {
  const dark = theme.value === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme.value === "dark";
  theme.value = dark ? "light" : "dark";
}

export function startTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}
