import "./disputes.css";
import { useState } from "preact/hooks";
import type { Room } from "../api/generated";
import { call } from "../api/http";
import { problemOf, Refused, refusal } from "../api/problem";
import { findRoomGame } from "../app/league";
import type { DialogProps } from "../rooms/controls";
import { Worded } from "../rooms/names";
import { standingReport } from "../rooms/scores";
import { groundsName, judges, named, readers, reportSentence, resultHeadline } from "../rooms/wording";
import { Dialog } from "../ui/Dialog";
import { Form, Select } from "../ui/forms";
import { TextArea } from "../ui/TextArea";
import { changeFiles, chosenFiles, drafts, keepDraft } from "./drafts";
import { EvidencePicker, ownEvidence } from "./EvidencePicker";

const MOST_CHARACTERS = 2000;

/** What writing to the admins means as the room stands. */
function occasionOf(room: Room) {
  const other = room.my_side === 0 ? 1 : 0;
  const report = standingReport(room, other);
  if (room.dispute)
    return {
      title: "Give your side",
      grounds: room.claimed_by === null ? "score" : "no-show",
      about: `The ${judges(room)} have this match.`,
    };
  if (room.stage === "ended") {
    const about = `${resultHeadline(room)}. That stands until the ${judges(room)} rule.`;
    const needsFile = room.terms?.evidence_required && room.score.length > 0;
    return { title: "Dispute this result", grounds: room.forfeit ? "no-show" : "score", about, needsFile };
  }
  if (room.claimed_by === other) {
    return { title: "Contest the claim", grounds: "no-show", about: `${named(other)} claims that you did not show.` };
  }
  if (!report)
    return {
      title: "Report a problem",
      grounds: "other",
      about: `This stops the match until the ${judges(room)} rule.`,
    };
  const about = `${reportSentence(room, report)}.`;
  return { title: "Object to the score", grounds: "score", about, needsFile: room.terms?.evidence_required };
}

/** One by one, so that a second try sends only what is left. */
async function handIn(roomId: string): Promise<void> {
  for (const file of chosenFiles.peek()[roomId] ?? []) {
    await call("AddEvidence", { id: roomId, file }).catch((error) => {
      const problem = problemOf(error);
      throw new Refused({ ...problem, detail: `“${file.name}” was not handed in. ${problem.detail}` });
    });
    changeFiles(roomId, (files) => files.filter((each) => each !== file));
  }
}

export function DisputeDialog({ room, act, onClose }: DialogProps) {
  const occasion = occasionOf(room);
  const [opening] = useState(occasion);
  const [handedIn, setHandedIn] = useState(false);
  const draft = drafts.value[room.id] ?? { grounds: opening.grounds, text: "" };
  const options = (findRoomGame(room.game)?.grounds ?? []).map((each) => [each, groundsName(each)] as const);
  const possible = room.actions.includes("dispute");
  const length = [...draft.text].length;
  async function send() {
    if (length > MOST_CHARACTERS) throw refusal(`Your account may have ${MOST_CHARACTERS} characters, not ${length}.`);
    const hasFile = handedIn || ownEvidence(room).length > 0 || Boolean(chosenFiles.peek()[room.id]?.length);
    if (occasion.needsFile && !hasFile) {
      throw refusal(
        "An objection needs evidence. Add a screenshot of the end screen or the match history.",
        400,
        "series.final",
      );
    }
    await handIn(room.id);
    setHandedIn(hasFile);
    await act("Dispute", draft);
    keepDraft(room.id, null);
    onClose();
  }
  return (
    <Dialog title={opening.title} onClose={onClose}>
      <Form submit={`Send to the ${judges(room)}`} disabled={!possible} onSubmit={send} onCancel={onClose}>
        <p class={occasion.about === opening.about && possible ? undefined : "banner accent"} role="status">
          <span>
            {occasion.about !== opening.about && <strong>The room has changed. </strong>}
            {possible ? <Worded room={room} text={occasion.about} /> : "It cannot be disputed now. Your text is kept."}
            {occasion.needsFile && " To object, add at least one screenshot."}
          </span>
        </p>
        <Select
          label="Grounds"
          value={draft.grounds}
          options={options}
          onChange={(grounds) => keepDraft(room.id, { ...draft, grounds })}
        />
        <TextArea
          label="What happened"
          rows={4}
          value={draft.text}
          onInput={(text) => keepDraft(room.id, { ...draft, text })}
          hint={`Only ${readers(room)} and your own side can read it. ${length} of ${MOST_CHARACTERS} characters.`}
          required
        />
        {room.actions.includes("evidence") && <EvidencePicker room={room} />}
      </Form>
    </Dialog>
  );
}
