import "../organising/organising.css";
import "./record.css";
import { useTitle } from "../app/useTitle";
import { isEvent } from "../nostr/event";
import { Section } from "../organising/Section";
import { Empty, Loaded } from "../ui/states";
import { Note } from "./Note";
import { useSignedEntryList } from "./notes";

export function EntryListPage({ id }: { id: string }) {
  useTitle("Signed entry list");
  const answer = useSignedEntryList(id);
  return (
    <div class="page medium organising">
      <header>
        <h1>Signed entry list</h1>
        <p class="quiet">
          The league’s word on who is in <a href={`/tournaments/${id}/draw`}>this draw</a>. With a copy, you can{" "}
          <a href="/record">check the league</a> at any later time.
        </p>
      </header>
      <Loaded answer={answer}>
        {({ items: [note], public_key }) =>
          note ? (
            <>
              <Section title="The signature">
                <Note note={note} publicKey={public_key} />
              </Section>
              <Section title="The note on Nostr">
                <p class="note-text">{isEvent(note.event) && note.event.content}</p>
              </Section>
            </>
          ) : (
            <Empty icon="clock" title="No list has been signed">
              <p>A tournament’s entry list is signed when its sign-up closes.</p>
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}
