import { useState } from "preact/hooks";
import { grouped } from "../lib/format";
import { stored } from "../lib/stored";
import { Field } from "../ui/forms";
import { practiceBests } from "./pace";
import { msOf, runTime } from "./ticks";

const MOST_BLOCKS = 10_000;
const USUAL_BLOCKS = [10, 20, 40, 100];

export const practiceBlocks = stored("blockfill.practice-blocks", 40);

export function PracticeCard({ onChange }: { onChange(): void }) {
  const [faulty, setFaulty] = useState<string | null>(null);
  const best = practiceBests.value[practiceBlocks.value]?.at(-1);
  function choose(text: string) {
    const blocks = /^[1-9]\d*$/.test(text) && Number(text) <= MOST_BLOCKS ? Number(text) : null;
    setFaulty(blocks ? null : text);
    if (blocks) practiceBlocks.value = blocks;
    onChange();
  }
  return (
    <section class="card stack" aria-label="Practice">
      <Field
        label="Blocks to practise"
        inputMode="numeric"
        value={faulty ?? String(practiceBlocks.value)}
        error={faulty === null ? undefined : `Give a whole number from 1 to ${grouped(MOST_BLOCKS)}.`}
        hint={best ? `Your best in this browser: ${runTime(msOf(best))}` : "Your best time stays in this browser."}
        onInput={choose}
      />
      <div class="row filled">
        {USUAL_BLOCKS.map((blocks) => (
          <button key={blocks} type="button" class="button small" onClick={() => choose(String(blocks))}>
            {blocks}
          </button>
        ))}
      </div>
    </section>
  );
}
