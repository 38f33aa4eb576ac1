import type { ComponentType } from "preact";
import type { Planned } from "./data";

/** A feature adds to a tournament's page by exporting `PARTS` from its `tournamentParts.ts`. */
export interface TournamentPart {
  /**
   * `facts` is a card beside the facts, and `above` a section above the play. `prizes` is the pot's card,
   * and `play` replaces the picture of the play, which is shown from the draw on.
   */
  place: "facts" | "above" | "prizes" | "play";
  order?: number;
  applies(tournament: Planned): boolean;
  View: ComponentType<{ tournament: Planned }>;
}

const ALL = Object.values(
  import.meta.glob<TournamentPart[]>("../*/tournamentParts.ts", { eager: true, import: "PARTS" }),
)
  .flat()
  .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));

export const hasPart = (place: TournamentPart["place"], tournament: Planned) =>
  ALL.some((part) => part.place === place && part.applies(tournament));

export function Parts({ place, tournament }: { place: TournamentPart["place"]; tournament: Planned }) {
  const parts = ALL.filter((part) => part.place === place && part.applies(tournament));
  return (
    <>
      {parts.map((part) => (
        <part.View key={ALL.indexOf(part)} tournament={tournament} />
      ))}
    </>
  );
}
