import { useId, useState } from "preact/hooks";
import { capitalised } from "../lib/format";
import { Form } from "../ui/forms";
import type { Controls } from "./controls";
import { Worded } from "./names";
import { isFinal, SIDES, standingReport, tally, winningScores } from "./scores";
import { scoreSentence } from "./wording";

/** Offers only the scores with which the match can end, and begins with the one that is known. */
export function ScoreForm({ room, act, onClose }: Controls & { onClose?(): void }) {
  const mine = room.my_side ?? 0;
  const entered = tally(room.game_winners);
  const [score, setScore] = useState(
    standingReport(room, mine)?.score ?? (isFinal(entered, room.best_of) ? entered : undefined),
  );
  const name = useId();
  const long = room.best_of > 1;
  async function send() {
    await act("ReportScore", { score });
    onClose?.();
  }
  return (
    <div class="score-form">
      <Form
        submit={long ? "Send the final score" : "Send the result"}
        disabled={!score}
        onSubmit={send}
        onCancel={onClose}
      >
        <fieldset class="stack">
          <legend class="spoken">{long ? "Final score" : "Who won"}</legend>
          <div class="score-options">
            {SIDES.map((index) => (
              <div key={index} class="segments">
                {winningScores((mine + index) % 2, room.best_of).map((each) => (
                  <label key={each.join()}>
                    <input
                      type="radio"
                      name={name}
                      checked={each.join() === score?.join()}
                      onChange={() => setScore(each)}
                    />
                    <span>
                      <Worded room={room} text={capitalised(scoreSentence(room, each))} />
                    </span>
                  </label>
                ))}
              </div>
            ))}
          </div>
        </fieldset>
      </Form>
    </div>
  );
}
