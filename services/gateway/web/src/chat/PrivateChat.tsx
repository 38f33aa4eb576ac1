import { useId, useLayoutEffect, useState } from "preact/hooks";
import { kept } from "../account/kept";
import { counted } from "../lib/format";
import { stored } from "../lib/stored";
import { Icon } from "../ui/Icon";
import { Explanation } from "../ui/states";
import { Chat } from "./Chat";
import type { Conversation } from "./letters";
import type { Terms } from "./outbox";
import { PrivateRoom } from "./privateRoom";
import { useRoom, useTerms } from "./room";
import { useMutes, useShownLines } from "./useShownLines";

/** Null until the player has chosen. */
const wantedOpen = stored<boolean | null>("chat-open", null);
/** A column of its own beside the board, or the height to share one with the moves. */
const SPACIOUS = "(min-width: 1200px) and (min-aspect-ratio: 7 / 4), (orientation: landscape) and (min-height: 960px)";
const hasSpace = () => matchMedia(SPACIOUS).matches;

const MOST_ROOMS = 100;
const readUpTo = kept<Record<string, number>>("chat-read", {});

function markRead(roomKey: string, ms: number): void {
  const others = Object.entries(readUpTo.peek()).filter(([key]) => key !== roomKey);
  readUpTo.value = Object.fromEntries([...others, [roomKey, ms]].slice(-MOST_ROOMS));
}

interface PrivateChatProps {
  title: string;
  me: string;
  conversation: Conversation;
  /** It cannot be folded away. */
  pinned?: boolean;
}

/** An encrypted room for any number of people, which folds away and then counts what is unread. */
export function PrivateChat(props: PrivateChatProps) {
  const { terms } = useTerms();
  return terms ? <Drawer {...props} terms={terms} /> : null;
}

function Drawer({ title, me, conversation, pinned, terms }: PrivateChatProps & { terms: Terms }) {
  const { matchId, people } = conversation;
  const room = useRoom(() => new PrivateRoom(me, conversation, terms), me, matchId, people, terms);
  room.conversation = conversation;
  const mutes = useMutes();
  const lines = useShownLines(room, mutes);
  const [roomy] = useState(hasSpace);
  const readMs = readUpTo.value[room.key] ?? 0;
  const latestMs = lines.at(-1)?.dueMs ?? 0;
  const open = pinned || (wantedOpen.value ?? roomy);
  const unread = lines.filter((line) => line.author !== me && line.dueMs > readMs).length;
  const unopened = room.isLocked ? room.unopened.value.length : 0;
  const id = useId();
  useLayoutEffect(() => {
    if (open && latestMs > readMs) markRead(room.key, latestMs);
  });
  function toggle() {
    wantedOpen.value = !open;
  }
  return (
    <section class={open ? "chat-drawer open" : "chat-drawer"} aria-labelledby={id}>
      {pinned ? (
        <h2 id={id} class="chat-handle">
          {title}
        </h2>
      ) : (
        <button type="button" class="chat-handle" aria-expanded={open} onClick={toggle}>
          <span id={id}>{title}</span>
          {!open && unread > 0 && <span class="badge accent">{unread} unread</span>}
          {!open && unread === 0 && unopened > 0 && <span class="badge">{unopened} unopened</span>}
          {!open && room.reach.value === "down" && <span class="badge">Offline</span>}
          <Icon name="forward" />
        </button>
      )}
      {open && (
        <Chat room={room} lines={lines} mutes={mutes} people={people} matchId={matchId} audience="End-to-end encrypted">
          {unopened > 0 && <Locked room={room} count={unopened} />}
        </Chat>
      )}
    </section>
  );
}

function Locked({ room, count }: { room: PrivateRoom; count: number }) {
  const problem = room.problem.value;
  return (
    <div class="chat-notice" role="status">
      <p class={problem ? "bad" : undefined}>
        {problem ? <Explanation problem={problem} /> : `${counted(count, "encrypted message")} for your key.`}
      </p>
      <button type="button" class="button small" onClick={() => room.unlock()}>
        {problem ? "Try again" : "Open with your signer"}
      </button>
    </div>
  );
}
