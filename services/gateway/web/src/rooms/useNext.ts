import { useEffect, useRef } from "preact/hooks";
import { isAdmin } from "../account/session";
import type { Room } from "../api/generated";
import { useNow } from "../api/time";
import { findRoomGame } from "../app/league";
import { useTitleAlert } from "../app/useTitle";
import { playSound } from "../lib/sound";
import { type Next, whatNext } from "./next";

/** A deadline that passes changes what is next, and no hint tells of that. */
export function useNext(room: Room): Next {
  const now = useNow(room.deadline_ms === null ? null : 1000);
  return whatNext(room, { now, admin: isAdmin.value, shares: findRoomGame(room.game)?.host_shares });
}

/** Playing is both sides' task, and takes as long as it takes. */
export const isDue = ({ task }: Next) => task !== null && !["game", "report", "rule"].includes(task);

/** Tells by sound and in the tab's title that the room has come to wait for the viewer. */
export function useTurnAlert(room: Room, next: Next): void {
  const turn =
    next.task && next.task !== "rule" ? `${room.stage} ${isDue(next) && next.task} ${room.claimed_by}` : null;
  const earlier = useRef(turn);
  useEffect(() => {
    if (turn && turn !== earlier.current) playSound("notice");
    earlier.current = turn;
  }, [turn]);
  useTitleAlert(isDue(next) ? "Your turn" : null);
}
