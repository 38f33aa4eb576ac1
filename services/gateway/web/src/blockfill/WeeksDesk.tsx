import { useState } from "preact/hooks";
import { ReasonField } from "../admin/ReasonField";
import type { BlockfillWeek } from "../api/generated";
import { call } from "../api/http";
import { refusal } from "../api/problem";
import { useQuery } from "../api/query";
import { counted, localTime } from "../lib/format";
import { weekName } from "../scores/format";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Loaded, RuleLink } from "../ui/states";

export function WeeksDesk() {
  const answer = useQuery("ListBlockfillWeeks", {}, ["ladder:blockfill:week", "terms", "board"]);
  const [editing, setEditing] = useState<BlockfillWeek | null>(null);
  return (
    <section class="card stack">
      <h2>Blocks to mine</h2>
      <p class="quiet">
        A week's number can be changed until its first run. <RuleLink rule="blockfill.goal" />
      </p>
      <Loaded answer={answer}>
        {({ items, min_blocks, max_blocks }) => (
          <>
            <ul class="list">
              {items.map((week, index) => (
                <li key={week.id}>
                  <div class="grow">
                    <strong>{weekName(week.id)}</strong>
                    <p class="fine">
                      {index ? `Starts ${localTime(week.starts_ms)}` : `Now, until ${localTime(week.ends_ms)}`}
                    </p>
                  </div>
                  <span class="digits">{counted(week.blocks, "block")}</span>
                  {week.fixed ? (
                    <span class="badge">Has runs</span>
                  ) : (
                    <button
                      type="button"
                      class="button small"
                      aria-label={`Change: ${weekName(week.id)}`}
                      onClick={() => setEditing(week)}
                    >
                      Change
                    </button>
                  )}
                </li>
              ))}
            </ul>
            {editing && (
              <WeekDialog
                week={editing}
                range={`${min_blocks} to ${max_blocks}`}
                onClose={() => {
                  setEditing(null);
                  answer.refresh();
                }}
              />
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}

function WeekDialog({ week, range, onClose }: { week: BlockfillWeek; range: string; onClose(): void }) {
  const [blocks, setBlocks] = useState(String(week.blocks));
  const [reason, setReason] = useState("");
  async function save() {
    if (!/^\d{1,6}$/.test(blocks.trim())) throw refusal(`Give a whole number from ${range}.`, 422, "blockfill.goal");
    await call("SetBlockfillWeek", { id: week.id, blocks: Number(blocks), reason });
    onClose();
  }
  return (
    <Dialog title={weekName(week.id)} onClose={onClose}>
      <Form submit="Save" onSubmit={save} onCancel={onClose}>
        <Field label="Blocks" inputMode="numeric" hint={range} value={blocks} onInput={setBlocks} required />
        <ReasonField value={reason} onInput={setReason} />
      </Form>
    </Dialog>
  );
}
