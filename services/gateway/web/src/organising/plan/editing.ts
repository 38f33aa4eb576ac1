import type { TournamentCatalogue } from "../../api/generated";
import type { Draft, Reading } from "./draft";

/** What each part of the form is given. */
export interface Editing extends Reading {
  catalogue: TournamentCatalogue;
  draft: Draft;
  change(changes: Partial<Draft>): void;
  /** What is wrong with a field, if that is to be shown yet. */
  error(field: string): string | undefined;
}
