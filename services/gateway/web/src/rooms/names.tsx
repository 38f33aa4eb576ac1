import type { Room, RoomSide } from "../api/generated";
import { ClanName } from "../clans/ClanLink";
import { clans } from "../clans/directory";
import { nameOf } from "../players/directory";
import { PlayerName } from "../players/PlayerName";

/** A lineup goes by the name of its clan. */
function clanOrPlayer(side: RoomSide | undefined) {
  return { clanId: side?.lineup_id ? side.clan_id : null, playerId: side?.player_ids[0] ?? "" };
}

export function RoomSideName({ room, side }: { room: Room; side: number }) {
  const { clanId, playerId } = clanOrPlayer(room.sides[side]);
  return clanId ? <ClanName id={clanId} /> : <PlayerName id={playerId} />;
}

/** For labels and titles, which take no markup. */
export function sideText(room: Room, side: number): string {
  const { clanId, playerId } = clanOrPlayer(room.sides[side]);
  return (clanId ? clans.get(clanId)?.name : nameOf(playerId)) ?? "…";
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
