import { effect } from "@preact/signals";
import { useState } from "preact/hooks";
import { ensureSignedIn, identifying, isBarred, myId } from "../account/session";
import { useAction } from "../api/useAction";
import { league } from "../app/league";
import { enterDemoWithKey, hasSigner, signerAsks } from "../sign-in/signIn";
import { ActionButton } from "../ui/buttons";
import { Explanation } from "../ui/states";
import type { Room } from "./room";
import { lengthOf, tidied } from "./text";

/** The count appears when this few characters are left. */
const NEARLY_FULL = 40;

/** By room, for a player who looks at another page in between. */
const drafts = new Map<string, string>();
effect(() => (myId.value ? () => drafts.clear() : undefined));

export function Composer({ room }: { room: Room }) {
  if (identifying.value) return null;
  if (isBarred.value) return <p class="chat-notice">You cannot write here while you are suspended.</p>;
  if (myId.value) return hasSigner() ? <MessageForm key={myId.value} room={room} /> : <NoKey />;
  return (
    <div class="chat-form">
      <button type="button" class="button grow" onClick={() => ensureSignedIn("Sign in to chat")}>
        Sign in to chat
      </button>
    </div>
  );
}

function NoKey() {
  if (!league.data.value?.demo) {
    return <p class="chat-notice">Chat needs your Nostr key, which this browser cannot reach. Sign in again.</p>;
  }
  return (
    <div class="chat-notice">
      <p>This demo account has no Nostr key, so it cannot write, vote or read private chat.</p>
      <ActionButton look="small" action={enterDemoWithKey}>
        Switch to a player with a key
      </ActionButton>
    </div>
  );
}

function MessageForm({ room }: { room: Room }) {
  const [text, setText] = useState(drafts.get(room.key) ?? "");
  const action = useAction();
  const left = room.terms.limits.max_length - lengthOf(tidied(text));
  function write(draft: string) {
    drafts.set(room.key, draft);
    setText(draft);
  }
  async function send() {
    await room.say(text);
    // A signer can take a while, and the next message may be under way.
    const draft = drafts.get(room.key) ?? "";
    if (draft.startsWith(text)) write(draft.slice(text.length));
  }
  return (
    <>
      {action.problem && (
        <p class="chat-notice bad" role="alert">
          <Explanation problem={action.problem} />
        </p>
      )}
      {action.busy && signerAsks() && <p class="chat-notice chat-sending">Waiting for your signer…</p>}
      <form
        class="chat-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (tidied(text) && !action.busy) void action.run(send);
        }}
      >
        <input
          class="input"
          aria-label="Message"
          placeholder="Message"
          autocomplete="off"
          enterkeyhint="send"
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
        />
        {left <= NEARLY_FULL && (
          <span class={left < 0 ? "digits bad" : "digits quiet"}>
            {left}
            <span class="spoken"> characters left</span>
          </span>
        )}
        <button type="submit" class="button">
          Send
        </button>
      </form>
    </>
  );
}
