import type { ComponentType } from "preact";
import type { Player } from "../api/generated";
import { CareerCard } from "./Career";
import { MatchHistory } from "./MatchHistory";
import { Ratings } from "./Ratings";

/** A feature adds to the profile page by exporting `PARTS` from its `profileParts.ts`. */
export interface ProfilePart {
  /** Beside the roles, on a line below them, among the buttons, or as a section of the page. */
  place: "badge" | "line" | "action" | "section";
  order: number;
  View: ComponentType<{ player: Player }>;
}

const OWN: ProfilePart[] = [
  { place: "section", order: 30, View: ({ player }) => <Ratings playerId={player.id} /> },
  { place: "section", order: 40, View: ({ player }) => <CareerCard playerId={player.id} /> },
  { place: "section", order: 90, View: ({ player }) => <MatchHistory playerId={player.id} /> },
];

const ALL = [
  ...OWN,
  ...Object.values(import.meta.glob<ProfilePart[]>("../*/profileParts.ts", { eager: true, import: "PARTS" })).flat(),
].sort((a, b) => a.order - b.order);

export function Parts({ place, player }: { place: ProfilePart["place"]; player: Player }) {
  return (
    <>
      {ALL.filter((part) => part.place === place).map(({ View }, index) => (
        <View key={`${player.id} ${index}`} player={player} />
      ))}
    </>
  );
}
