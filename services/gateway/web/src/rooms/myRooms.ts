// The player's open rooms, wherever in the league they are.
import { effect, signal, untracked } from "@preact/signals";
import { isBarred, myId } from "../account/session";
import { holdsMe, myMatches } from "../activity/activity";
import type { Room } from "../api/generated";
import type { RequestOf } from "../api/http";
import { WholeList } from "../api/wholeList";
import { navigate, route } from "../app/router";

class OwnRooms extends WholeList<"ListRooms"> {
  protected override ask(operation: "ListRooms", request: RequestOf<"ListRooms">) {
    return super.ask(operation, { ...request, player_id: myId.peek() ?? "" });
  }
}

export const myRooms = new OwnRooms("ListRooms", {}, [["me", "rooms"]]);

/** The room whose page is open. That page tells of it, so the bar does not. */
export const shownRoomId = signal<string | null>(null);

export const isUnderWay = (room: Room) => ["host", "join", "play", "answer"].includes(room.stage);

export function goToRoom(id: string): void {
  if (route.peek().path !== `/room/${id}`) navigate(`/room/${id}`);
}

export function startRooms(): void {
  effect(() => (myId.value && !isBarred.value ? untracked(() => myRooms.start()) : undefined));
  // What had begun before this page loaded is left to the bar.
  let begun: string[] | undefined;
  effect(() => {
    const rooms = myRooms.data.value?.items.filter(isUnderWay);
    const fresh = begun && rooms?.find((room) => !begun?.includes(room.id));
    begun = rooms?.map((room) => room.id);
    // A captain who does not play may be at a board, with a clock running.
    if (fresh && !myMatches.data.peek()?.items.some(holdsMe)) goToRoom(fresh.id);
  });
}
