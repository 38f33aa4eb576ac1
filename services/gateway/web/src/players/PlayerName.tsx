import type { Player } from "../api/generated";
import { Avatar } from "./Avatar";
import { nameOf, playerById } from "./directory";
import { isGuest } from "./guest";

/** `bdi` keeps a right-to-left name from reordering the sentence around it. */
export function PlayerName({ id }: { id: string }) {
  return <bdi>{nameOf(id) ?? "…"}</bdi>;
}

interface PlayerLinkProps {
  id: string;
  /** Spares the look-up where the player is at hand. */
  player?: Player;
  href?: string;
}

export function PlayerLink({ id, player = playerById(id), href = `/player/${id}` }: PlayerLinkProps) {
  const face = (
    <>
      <Avatar id={id} player={player} />
      <bdi>{player?.name ?? nameOf(id) ?? "…"}</bdi>
    </>
  );
  if (isGuest(id)) return <span class="player">{face}</span>;
  return (
    <a class="player" href={href}>
      {face}
    </a>
  );
}
