import type { Room } from "../api/generated";
import { call, type Operation, type RequestOf, type ResponseOf } from "../api/http";
import type { Answer } from "../api/query";
import { myRooms } from "./myRooms";

type RoomOperation = { [N in Operation]: ResponseOf<N> extends Room ? N : never }[Operation];

export type RoomDialog = "score" | "dispute" | "roster" | "move" | "cancel" | "end" | "restart" | "ruling";

/** Calls the league about the room, and shows its answer. */
export type Act = <N extends RoomOperation>(operation: N, request: Omit<RequestOf<N>, "id">) => Promise<void>;

/** What every part of the room's page gets. */
export interface Controls {
  room: Room;
  act: Act;
  open(dialog: RoomDialog): void;
}

export function actingOn(id: string, answer: Answer<Room>): Act {
  return async (operation, request) => {
    try {
      answer.set((await call(operation, { ...request, id })) as Room);
      myRooms.refresh();
    } catch (error) {
      // A refusal mostly means that the room has moved on.
      answer.refresh();
      throw error;
    }
  };
}

export interface DialogProps extends Controls {
  onClose(): void;
}
