import { useMemo } from "preact/hooks";
import type { SignedNote } from "../api/generated";
import { saveFile } from "../lib/download";
import { counted, grouped, localTime } from "../lib/format";
import { Tick } from "../organising/draw/Tick";
import { Icon } from "../ui/Icon";
import { isSigned } from "./notes";

export function Whereabouts({ note: { relays, waiting_relays } }: { note: SignedNote }) {
  const hosts = relays.map((url) => url.split("/")[2]).join(", ");
  if (relays.length === 0) {
    return <>{waiting_relays.length ? "No relay has taken it yet. The league keeps trying." : "It is on no relay."}</>;
  }
  return (
    <>
      Published to {hosts}.
      {waiting_relays.length > 0 && ` Still being offered to ${counted(waiting_relays.length, "other relay")}.`}
    </>
  );
}

export function Note({ note, publicKey }: { note: SignedNote; publicKey: string }) {
  const signed = useMemo(() => isSigned(note, publicKey), [note, publicKey]);
  const entry = `entry ${grouped(note.entry_number)}`;
  const save = () =>
    saveFile(`head-${note.entry_number}.json`, new Blob([JSON.stringify(note.event)], { type: "application/json" }));
  return (
    <div class="stack signed-note">
      <div class="row spread">
        <div>
          <strong>Up to {entry}</strong>
          <p class="fine">{localTime(note.at_ms)}</p>
        </div>
        <button type="button" class="button small" aria-label={`Save the note for ${entry}`} onClick={save}>
          <Icon name="download" />
          Save
        </button>
      </div>
      <dl class="hashes">
        <dt>Hash</dt>
        <dd>{note.entry_hash}</dd>
      </dl>
      <Tick passed={signed}>{signed ? "Signed with the league’s key." : "The league’s key has not signed this."}</Tick>
      <p class="fine">
        <Whereabouts note={note} />
      </p>
    </div>
  );
}
