// What an organiser has typed and not yet saved. It outlives the page, and goes when they sign out.
import { kept } from "../../account/kept";
import type { Draft } from "./draft";

const MOST_KEPT = 20;

/** By tournament, only the fields that were changed, so that another's edit of the rest is not undone. */
const unsaved = kept<Record<string, Partial<Draft>>>("tournament-drafts", {});

/** The key of a tournament that has no id yet. */
export const NEW = "new";

export const changesTo = (id: string) => unsaved.value[id] ?? {};

export const hasChanges = (id: string) => id in unsaved.value;

const others = (id: string) => Object.entries(unsaved.peek()).filter(([key]) => key !== id);

export function keepChanges(id: string, changes: Partial<Draft>): void {
  unsaved.value = Object.fromEntries([...others(id), [id, { ...unsaved.peek()[id], ...changes }]].slice(-MOST_KEPT));
}

export function dropChanges(id: string): void {
  unsaved.value = Object.fromEntries(others(id));
}
