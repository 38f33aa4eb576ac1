import { useEffect, useState } from "preact/hooks";
import { myId } from "../account/session";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import type { Room } from "./room";
import type { Line } from "./timeline";

export interface Mutes {
  /** Undefined until known. */
  ids: string[] | undefined;
  set(id: string, muted: boolean): Promise<void>;
}

export function useMutes(): Mutes {
  const answer = useQuery("GetChatMutes", myId.value ? {} : null, ["me", "mutes"]);
  return {
    ids: myId.value ? answer.data?.ids : [],
    set: async (id, muted) => answer.set(await call("SetChatMute", { id, muted })),
  };
}

/** The lines whose turn has come, less those of muted authors. None until it is known who they are. */
export function useShownLines(room: Room, mutes: Mutes): Line[] {
  const [, setLookedMs] = useState(0);
  const nowMs = Date.now();
  const lines = room.timeline.lines.value.filter((line) => mutes.ids && !mutes.ids.includes(line.author));
  const nextMs = lines.find((line) => line.dueMs > nowMs)?.dueMs;
  useEffect(() => {
    if (nextMs === undefined) return;
    const timer = setTimeout(() => setLookedMs(Date.now()), nextMs - Date.now() + 1);
    return () => clearTimeout(timer);
  });
  return lines.filter((line) => line.dueMs <= nowMs);
}
