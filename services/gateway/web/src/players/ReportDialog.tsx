import "./players.css";
import { useState } from "preact/hooks";
import { call } from "../api/http";
import { Dialog } from "../ui/Dialog";
import { Choice, Form } from "../ui/forms";
import { RuleLink } from "../ui/states";
import { TextArea } from "../ui/TextArea";
import { toast } from "../ui/toasts";
import { nameOf } from "./directory";

export const REPORT_CATEGORIES = [
  ["cheating", "Cheating"],
  ["abuse", "Abuse"],
  ["spam", "Spam"],
  ["profile", "Name or picture"],
  ["other", "Other"],
] as const;

/** What a report is about: a public chat message with its text, or a match. */
interface ReportContext {
  messageId?: string;
  quote?: string;
  matchId?: string;
}

interface ReportDialogProps {
  playerId: string;
  context?: ReportContext;
  onClose(): void;
}

/** For a signed-in player: call `ensureSignedIn` before showing it. */
export function ReportDialog({ playerId, context = {}, onClose }: ReportDialogProps) {
  const { messageId, quote, matchId } = context;
  const [category, setCategory] = useState<(typeof REPORT_CATEGORIES)[number][0]>(messageId ? "abuse" : "cheating");
  const [note, setNote] = useState("");
  async function send() {
    await call("ReportPlayer", { id: playerId, category, note, quote, message_id: messageId, match_id: matchId });
    toast("Your report is with the admins.");
    onClose();
  }
  return (
    <Dialog title={`Report ${nameOf(playerId) ?? "this player"}`} onClose={onClose}>
      <Form submit="Send report" onSubmit={send} onCancel={onClose}>
        {quote && (
          <blockquote class="quoted-message" dir="auto">
            {quote}
          </blockquote>
        )}
        <Choice label="What is it about?" value={category} options={REPORT_CATEGORIES} onChange={setCategory} />
        <TextArea label="What happened?" rows={4} value={note} onInput={setNote} required={category === "other"} />
        <p class="fine">
          {matchId && "The game is attached. "}Only admins see who sent a report. It can lower the player's trust rank.{" "}
          <RuleLink rule="trust.reports" />
        </p>
      </Form>
    </Dialog>
  );
}
