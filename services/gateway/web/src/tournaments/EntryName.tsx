import type { TournamentEntry } from "../api/generated";
import { Emblem } from "../clans/ClanLink";
import { isolated } from "../lib/format";
import { nameOf } from "../players/directory";
import { PlayerLink } from "../players/PlayerName";
import type { Seeds } from "./data";

/** A lineup goes by its clan, and a mixed team by its captain. */
export function entryName(entry: TournamentEntry | undefined): string {
  if (!entry) return "…";
  const captain = () => nameOf(entry.captain_id) ?? "…";
  return entry.clan_name ?? (entry.player_ids.length > 1 ? `${captain()}’s team` : captain());
}

/** For a sentence. */
export const seedName = (seeds: Seeds, seed: number | undefined) => isolated(entryName(seeds.entries.get(seed ?? 0)));

export function EntryName({ entry }: { entry: TournamentEntry | undefined }) {
  return <bdi>{entryName(entry)}</bdi>;
}

export function SeedName({ seeds, seed }: { seeds: Seeds; seed: number }) {
  return <EntryName entry={seeds.entries.get(seed)} />;
}

/** With its picture, leading to the player or clan. */
export function EntryLink({ entry }: { entry: TournamentEntry | undefined }) {
  if (entry?.clan_id) {
    return (
      <a class="player clan-link" href={`/clan/${entry.clan_id}`}>
        <Emblem id={entry.clan_id} tag={entry.clan_tag ?? ""} /> <EntryName entry={entry} />
      </a>
    );
  }
  if (entry?.player_ids.length === 1) return <PlayerLink id={entry.captain_id} />;
  return (
    <span class="player" title={entry?.player_ids.map(nameOf).join(", ")}>
      <EntryName entry={entry} />
    </span>
  );
}
