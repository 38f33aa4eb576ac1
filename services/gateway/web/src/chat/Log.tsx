import { useLayoutEffect, useRef } from "preact/hooks";
import { myId } from "../account/session";
import { localTime } from "../lib/format";
import { CONDUCT } from "./Conduct";
import { setbacks, unsent } from "./outbox";
import { nameInChat, personOf } from "./people";
import type { Room } from "./room";
import type { Line } from "./timeline";

/** Within this distance of the end, the reader is taken to be following. */
const NEAR_PX = 40;

export function Log({ room, lines, onChoose }: { room: Room; lines: Line[]; onChoose(line: Line): void }) {
  const element = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = useRef(() => {
    if (following.current) element.current?.scrollTo(0, element.current.scrollHeight);
  }).current;
  // Names that arrive, notices and opening the chat all change the heights.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    for (const each of [element.current, element.current?.firstElementChild]) if (each) observer.observe(each);
    return () => observer.disconnect();
  }, [follow]);
  useLayoutEffect(follow);
  return (
    <div
      ref={element}
      class="chat-log"
      role="log"
      aria-label="Messages"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do
      tabIndex={0}
      onScroll={({ currentTarget: log }) => {
        following.current = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_PX;
      }}
    >
      <div>
        <p class="chat-welcome fine">{CONDUCT}</p>
        {lines.map((line) => (
          <Entry key={line.id} room={room} line={line} onChoose={onChoose} />
        ))}
      </div>
    </div>
  );
}

function Entry({ room, line, onChoose }: { room: Room; line: Line; onChoose(line: Line): void }) {
  // The sender's own copy may be late without anyone missing the message.
  const isUnsent = unsent.value.some(({ id, to }) => id === line.id && to !== line.author);
  const look = line.author === myId.value ? "mine" : personOf(line.author) === null ? "visitor" : "";
  return (
    <div class={`chat-line ${look}`} title={localTime(line.writtenMs)}>
      <button type="button" class="chat-author" aria-haspopup="dialog" onClick={() => onChoose(line)}>
        <bdi>{nameInChat(line.author)}</bdi>
      </button>{" "}
      <bdi class="chat-text">{line.text}</bdi>
      {isUnsent && <Delivery room={room} id={line.id} />}
    </div>
  );
}

function Delivery({ room, id }: { room: Room; id: string }) {
  const reason = setbacks.value[id];
  if (reason === undefined && room.reach.value !== "down") return <span class="chat-sending fine"> Sending…</span>;
  return (
    <p class="fine">
      {reason ? (
        <>
          A relay refused this: <q>{reason}</q>. Trying again.
        </>
      ) : (
        "Not sent yet. Trying again."
      )}{" "}
      <button type="button" class="chat-link" onClick={() => room.discard(id)}>
        Discard
      </button>
    </p>
  );
}
