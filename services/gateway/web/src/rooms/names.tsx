import type { Room, RoomSide } from "../api/generated";
import { ClanName } from "../clans/ClanLink";
import { clans } from "../clans/directory";
import { nameOf } from "../players/directory";
import { PlayerName } from "../players/PlayerName";

/** A lineup goes by the name of its clan, and a tournament's mixed team by that of its captain. */
function clanOrPlayer(side: RoomSide | undefined) {
  const clanId = side?.lineup_id ? side.clan_id : null;
  const mixed = !clanId && (side?.player_ids.length ?? 0) > 1;
  return {
    clanId,
    playerId: (mixed ? side?.captain_ids : side?.player_ids)?.[0] ?? "",
    suffix: mixed ? "’s team" : "",
  };
}

export function RoomSideName({ room, side }: { room: Room; side: number }) {
  const { clanId, playerId, suffix } = clanOrPlayer(room.sides[side]);
  if (clanId) return <ClanName id={clanId} />;
  return (
    <>
      <PlayerName id={playerId} />
      {suffix}
    </>
  );
}

/** For labels and titles, which take no markup. */
export function sideText(room: Room, side: number): string {
  const { clanId, playerId, suffix } = clanOrPlayer(room.sides[side]);
  return ((clanId ? clans.get(clanId)?.name : nameOf(playerId)) ?? "…") + suffix;
}

/** A sentence of `wording.ts`, with the sides' names in their places. */
export function Worded({ room, text }: { room: Room; text: string }) {
  return (
    <>
      {text
        .split(/\{([01])\}/)
        .map((piece, index) => (index % 2 ? <RoomSideName key={piece} room={room} side={Number(piece)} /> : piece))}
    </>
  );
}

export function Versus({ room }: { room: Room }) {
  return <Worded room={room} text="{0} v {1}" />;
}
