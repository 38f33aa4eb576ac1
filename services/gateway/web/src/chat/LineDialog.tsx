import { useState } from "preact/hooks";
import { isAdmin } from "../account/session";
import { ReasonField } from "../admin/ReasonField";
import { call } from "../api/http";
import { localTime } from "../lib/format";
import { ReportDialog } from "../players/ReportDialog";
import { Dialog } from "../ui/Dialog";
import { Choice, Form } from "../ui/forms";
import { toast } from "../ui/toasts";
import { PersonRow } from "./Conduct";
import { personOf } from "./people";
import type { Message } from "./timeline";
import type { Mutes } from "./useShownLines";

interface LineDialogProps {
  /** A message, or a poll's question. */
  line: Message;
  /** Only what is public can be hidden, or quoted in a report. */
  channel: string | undefined;
  matchId?: string;
  mutes: Mutes;
  onClose(): void;
}

/** What can be done about one message. */
export function LineDialog({ line, channel, matchId, mutes, onClose }: LineDialogProps) {
  const [reporting, setReporting] = useState(false);
  const context = channel ? { messageId: line.id, quote: line.text } : { matchId };
  if (reporting) return <ReportDialog playerId={line.author} context={context} onClose={onClose} />;
  return (
    <Dialog title="Message" onClose={onClose}>
      <div class="row">
        <PersonRow id={line.author} mutes={mutes} onReport={() => setReporting(true)} />
      </div>
      <blockquote class="chat-quote">
        <bdi>{line.text}</bdi>
        <p class="fine">
          {localTime(line.writtenMs)}
          {personOf(line.author) === null && " · from a Nostr key that has no account here"}
        </p>
      </blockquote>
      {channel && isAdmin.value && <HideForm line={line} channel={channel} onDone={onClose} />}
    </Dialog>
  );
}

const WHAT = [
  ["message", "This message"],
  ["author", "All by its author"],
] as const;

function HideForm({ line, channel, onDone }: { line: Message; channel: string; onDone(): void }) {
  const [what, setWhat] = useState<"message" | "author">("message");
  const [reason, setReason] = useState("");
  async function hide() {
    const { id: message_id, author } = line;
    if (what === "author") await call("SetChatAuthorHidden", { id: author, hidden: true, reason });
    else await call("SetChatMessageHidden", { message_id, author_id: author, channel, hidden: true, reason });
    toast("Hidden. You can undo it under Admin, Chat.");
    onDone();
  }
  return (
    <Form submit="Hide" look="danger" onSubmit={hide}>
      <Choice label="Hide on the league's pages" value={what} options={WHAT} onChange={setWhat} />
      <ReasonField value={reason} onInput={setReason} />
    </Form>
  );
}
