import { useId, useState } from "preact/hooks";
import type { Room } from "../api/generated";
import { refusal } from "../api/problem";
import { counted } from "../lib/format";
import { readers } from "../rooms/wording";
import { IconButton } from "../ui/buttons";
import { Refusal } from "../ui/states";
import { changeFiles, chosenFiles } from "./drafts";
import { faultOf, fileSize, PICTURE_TYPES } from "./evidence";
import { Picture } from "./Picture";
import { useOfferedFiles } from "./useOfferedFiles";

export const ownEvidence = (room: Room) => room.evidence.filter(({ side }) => side === room.my_side);

/** Takes pictures from the picker, and any that are dropped or pasted on the page. They are sent with the form. */
export function EvidencePicker({ room }: { room: Room }) {
  const id = useId();
  const [faults, setFaults] = useState<string[]>([]);
  const files = chosenFiles.value[room.id] ?? [];
  const handedIn = ownEvidence(room).length;
  const { terms } = room;
  async function take(offered: File[]) {
    const found: string[] = [];
    for (const file of offered) {
      const fault = terms && (await faultOf(file, handedIn + (chosenFiles.peek()[room.id]?.length ?? 0), terms));
      if (fault) found.push(fault);
      else changeFiles(room.id, (earlier) => [...earlier, file]);
    }
    setFaults(found);
  }
  useOfferedFiles(take);
  return (
    <div class="stack">
      <div class="evidence-drop">
        <label for={id}>Add screenshots</label>
        <input
          id={id}
          type="file"
          accept={PICTURE_TYPES}
          multiple
          aria-describedby={`${id}-hint`}
          onChange={({ currentTarget }) => {
            void take([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
        <p id={`${id}-hint`} class="fine">
          Choose, drop or paste them. Up to {terms?.max_evidence_files} PNG, JPEG or WebP pictures of{" "}
          {fileSize(terms?.max_evidence_bytes ?? 0)} each. Only {readers(room)} see them.
        </p>
      </div>
      {faults.length > 0 && <Refusal problem={refusal(faults.join(" "), 400, "fair.evidence").problem} />}
      {files.length > 0 && (
        <ul class="evidence" aria-label="Chosen screenshots">
          {files.map((file) => (
            <li key={file}>
              <Picture blob={file} alt={file.name} />
              <IconButton
                icon="close"
                label={`Remove ${file.name}`}
                onClick={() => changeFiles(room.id, (all) => all.filter((each) => each !== file))}
              />
            </li>
          ))}
        </ul>
      )}
      {handedIn > 0 && <p class="fine">Your side has already handed in {counted(handedIn, "picture")}.</p>}
    </div>
  );
}
