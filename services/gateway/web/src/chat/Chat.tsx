import "./chat.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Composer } from "./Composer";
import { ConductDialog } from "./Conduct";
import { LineDialog } from "./LineDialog";
import { Log } from "./Log";
import type { Room } from "./room";
import { approvalUrl } from "./signing";
import type { Line } from "./timeline";
import type { Mutes } from "./useShownLines";

interface ChatProps {
  room: Room;
  lines: Line[];
  mutes: Mutes;
  /** Who can read it, in a few words. */
  audience: string;
  /** Those who are here even if they have said nothing. */
  people?: string[];
  /** The name of the channel, if it is public; otherwise the match. */
  channel?: string;
  matchId?: string;
  /** Notices, above the field. */
  children?: ComponentChildren;
}

/** The messages of any room, and the field for writing one. */
export function Chat({ room, lines, mutes, audience, people = [], channel, matchId, children }: ChatProps) {
  const [chosen, setChosen] = useState<Line | null>(null);
  const [showsConduct, setShowsConduct] = useState(false);
  const speakers = [...new Set([...people, ...lines.map((line) => line.author).reverse()])];
  return (
    <div class="chat">
      <Log room={room} lines={lines} onChoose={setChosen} />
      {room.reach.value === "down" && (
        <p class="chat-notice bad" role="status">
          No chat relay can be reached. What you write is kept, and sent when one is back.
        </p>
      )}
      {children}
      <ApprovalNotice />
      <Composer key={room.key} room={room} />
      <p class="chat-foot fine">
        <span>{audience}</span>
        <button type="button" class="chat-link" onClick={() => setShowsConduct(true)}>
          Code of conduct
        </button>
      </p>
      {showsConduct && (
        <ConductDialog people={speakers} matchId={matchId} mutes={mutes} onClose={() => setShowsConduct(false)} />
      )}
      {chosen && (
        <LineDialog line={chosen} channel={channel} matchId={matchId} mutes={mutes} onClose={() => setChosen(null)} />
      )}
    </div>
  );
}

function ApprovalNotice() {
  if (!approvalUrl.value) return null;
  return (
    <p class="chat-notice" role="status">
      Your signer wants you to approve this on its own page.{" "}
      <a href={approvalUrl.value} target="_blank" rel="noopener noreferrer">
        Approve
      </a>
    </p>
  );
}
