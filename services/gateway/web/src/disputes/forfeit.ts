import type { Room } from "../api/generated";

/** Whether a ruling for this side upholds a no-show. Ruled as played instead, it would mine a block. */
export const upholdsNoShow = (room: Pick<Room, "forfeit" | "winner" | "claimed_by">, side: number | undefined) =>
  side === (room.forfeit ? room.winner : room.claimed_by);
