import type { Draw, ListSignedNotesResponse } from "../../api/generated";
import { Whereabouts } from "../../record/Note";
import { isSigned, vouchesFor } from "../../record/notes";
import { Section } from "../Section";
import { Tick } from "./Tick";

export function signatureFaults(id: string, draw: Draw, signed: ListSignedNotesResponse | undefined): string[] {
  const note = signed?.items[0];
  if (!note) return [];
  if (!isSigned(note, signed.public_key)) return ["The entry list’s signature is not the league’s."];
  return vouchesFor(note, id, draw) ? [] : ["The keys or the secret’s hash are not those that the league signed."];
}

export function SignedList(props: { id: string; signed: ListSignedNotesResponse | undefined; faults: string[] }) {
  const note = props.signed?.items[0];
  const link = note && (
    <a class="button small" href={`/record/entry-lists/${props.id}`}>
      See the signed list
    </a>
  );
  return (
    <Section title="The signature" beside={link}>
      {note ? (
        <>
          <Tick passed={props.faults.length === 0}>
            {props.faults[0] ?? "These are the entries that the league signed."}
          </Tick>
          <p class="quiet">
            <Whereabouts note={note} />
          </p>
        </>
      ) : (
        <p class="quiet">The entry list’s signature is not here yet.</p>
      )}
    </Section>
  );
}
