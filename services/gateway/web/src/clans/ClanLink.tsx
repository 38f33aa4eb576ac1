import "../players/players.css";
import "./links.css";
import type { Clan } from "../api/generated";
import { useQuery } from "../api/query";
import { clans, lineups, memberships } from "./directory";

/** The tag, on a colour that is read from the id and so survives a change of name. */
export function Emblem({ id, tag, large }: { id: string; tag: string | undefined; large?: boolean }) {
  const hue = [...id].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 360, 0);
  return (
    <span class={large ? "clan-emblem large" : "clan-emblem"} style={{ "--hue": hue }}>
      {tag}
    </span>
  );
}

export function ClanName({ id }: { id: string }) {
  return <bdi>{clans.get(id)?.name ?? "…"}</bdi>;
}

function Link({ id, tag, name, disbanded }: { id: string; tag?: string; name?: string; disbanded: boolean }) {
  return (
    <a class={disbanded ? "player clan-link disbanded" : "player clan-link"} href={`/clan/${id}`}>
      <Emblem id={id} tag={tag} /> <bdi>{name ?? "…"}</bdi>
      {disbanded && <span class="fine"> disbanded</span>}
    </a>
  );
}

/** `clan` spares the look-up where the clan is at hand. */
export function ClanLink({ id, clan = clans.get(id) }: { id: string; clan?: Clan }) {
  return <Link id={id} tag={clan?.tag} name={clan?.name} disbanded={Boolean(clan?.disbanded_ms)} />;
}

/** A lineup goes by the name of its clan. */
export function LineupLink({ id }: { id: string }) {
  const lineup = lineups.get(id);
  if (!lineup) return <span class="player">…</span>;
  return <Link id={lineup.clan_id} tag={lineup.clan_tag} name={lineup.clan_name} disbanded={lineup.clan_disbanded} />;
}

interface PlayerClanProps {
  playerId: string;
  /** Leaves the name out, for a row of a table. */
  tagOnly?: boolean;
  /** Follows changes, at the price of a request and a topic of its own: for a page about this one player. */
  live?: boolean;
}

/** Nothing for a player who is in no clan. */
export function PlayerClan({ playerId, tagOnly, live }: PlayerClanProps) {
  const followed = useQuery("GetPlayerClan", live ? { id: playerId } : null, [`player:${playerId}`, "clan"]).data;
  const membership = live ? followed : memberships.get(playerId);
  const clan = membership?.player_id === playerId && membership.clan;
  if (!clan) return null;
  if (!tagOnly) return <ClanLink id={clan.id} clan={clan} />;
  return (
    <a class="player" href={`/clan/${clan.id}`} title={clan.name}>
      <Emblem id={clan.id} tag={clan.tag} />
    </a>
  );
}
