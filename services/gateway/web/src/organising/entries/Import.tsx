import { useId, useState } from "preact/hooks";
import { kept } from "../../account/kept";
import type { EntryListRow } from "../../api/generated";
import { call, refuseSecretKey } from "../../api/http";
import { useAction } from "../../api/useAction";
import { counted } from "../../lib/format";
import type { Planned } from "../../tournaments/data";
import { Refusal } from "../../ui/states";
import { TextArea } from "../../ui/TextArea";
import { toast } from "../../ui/toasts";
import type { Update } from "../Frame";
import { Preview } from "./Preview";

/** The longest list that a request may hold. */
const MOST_AT_ONCE = 200;

/** By tournament. */
const pasted = kept<Record<string, string>>("entry-lists", {});

function keepPasted(id: string, text: string): void {
  const { [id]: _, ...others } = pasted.peek();
  pasted.value = text ? { ...others, [id]: text } : others;
}

export function Import({ tournament, update }: { tournament: Planned; update: Update }) {
  const { id, plan } = tournament;
  const fileId = useId();
  const text = pasted.value[id] ?? "";
  const [preview, setPreview] = useState<{ rows: EntryListRow[]; fileName?: string } | null>(null);
  const { busy, problem, run } = useAction();
  const lineups = plan.entrants === "lineups";

  const show = (file: Blob, fileName?: string) =>
    run(async () => {
      // Without its zero bytes, UTF-16 reads as ASCII.
      refuseSecretKey((await file.text()).replaceAll("\0", ""));
      setPreview({ ...(await call("PreviewEntryList", { id, file })), fileName });
    });

  async function enter(ids: string[], whole: boolean) {
    for (let from = 0; from < ids.length; from += MOST_AT_ONCE) {
      const some = ids.slice(from, from + MOST_AT_ONCE);
      update(await call("AddEntries", lineups ? { id, lineup_ids: some } : { id, player_ids: some }));
    }
    // A list with rows that were left out stays, to be mended.
    if (whole && !preview?.fileName) keepPasted(id, "");
    setPreview(null);
    toast(`${counted(ids.length, "entry is", "entries are")} added.`);
  }

  if (preview) return <Preview {...preview} tournament={tournament} onEnter={enter} onBack={() => setPreview(null)} />;
  return (
    <>
      <TextArea
        label="Paste a list"
        rows={4}
        hint={`${lineups ? "Clans’ names or tags" : "Names or npubs"}, one a line or copied from a spreadsheet. You see a preview first.`}
        value={text}
        onInput={(typed) => keepPasted(id, typed)}
      />
      <div class="row spread">
        <button type="button" class="button" disabled={busy || !text.trim()} onClick={() => show(new Blob([text]))}>
          {busy && <span class="spinner" />}
          Preview
        </button>
        <div class="upload">
          <label for={fileId}>Or upload a file</label>
          <input
            id={fileId}
            class="input"
            type="file"
            onChange={async ({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) await show(file, file.name);
              // Otherwise the same file, once mended, would not count as a change.
              input.value = "";
            }}
          />
        </div>
      </div>
      <Refusal problem={problem} />
    </>
  );
}
