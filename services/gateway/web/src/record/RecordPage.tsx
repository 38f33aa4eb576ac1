import "../organising/organising.css";
import "./record.css";
import type { ListSignedNotesResponse } from "../api/generated";
import { useQuery } from "../api/query";
import { league } from "../app/league";
import { useTitle } from "../app/useTitle";
import { Section } from "../organising/Section";
import { CopyField } from "../ui/CopyField";
import { Pager, type Paging, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";
import { Note } from "./Note";

const HEADS_A_PAGE = 5;

export function RecordPage() {
  useTitle("Check the league");
  const paging = usePaging();
  const request = { what: "head", page_size: HEADS_A_PAGE, page_token: paging.token };
  const answer = useQuery("ListSignedNotes", request, ["league", "record"]);
  return (
    <div class="page medium organising">
      <header>
        <h1>Check the league</h1>
        <p class="quiet">
          Every game, rating, block, draw and prize is an entry in one public record. Each entry holds the hash of the
          one before, so a change to any of them shows.
        </p>
      </header>
      <Loaded answer={answer}>
        {(signed) => (
          <>
            <Steps npub={signed.npub} />
            <Limits />
            <Heads signed={signed} paging={paging} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Steps({ npub }: { npub: string }) {
  const audit = `league audit ${location.origin}`;
  const relays = (league.data.value?.relays ?? []).slice(0, 1).map((url) => `--relay ${url} `);
  const blocks = league.data.value?.sandbox ? "" : " --blocks https://mempool.space/api";
  return (
    <Section title="How to check it">
      <ol class="stack audit-steps">
        <li>
          <p>
            <strong>Note the league’s key.</strong> It signs the record’s latest hash each day, and each tournament’s
            entry list. Follow it in any Nostr app to see them.
          </p>
          <CopyField label="The league’s public key" value={npub} />
        </li>
        <li>
          <p>
            <strong>Recompute everything.</strong> With Block Zero installed on your own computer, this downloads the
            record, replays the games, and names the first thing that disagrees.
          </p>
          <CopyField label="The command that audits the league" value={`${audit} --save record.jsonl`} />
        </li>
        <li>
          <p>
            <strong>Ask others too.</strong> A relay shows that nothing was rewritten after it was signed, and a block
            explorer that the draws used Bitcoin’s blocks. Choose those that you trust.
          </p>
          <CopyField label="The command that also asks others" value={`${audit} ${relays}--key ${npub}${blocks}`} />
        </li>
      </ol>
    </Section>
  );
}

function Limits() {
  return (
    <Section title="What it cannot prove">
      <p>
        Results that players or a director reported, who is Trusted, and TrackMania times are attested, not proved: the
        audit checks only what follows from them. So is a receipt: only the winner can confirm it, by finding its
        payment hash in their wallet.
      </p>
    </Section>
  );
}

function Heads({ signed, paging }: { signed: ListSignedNotesResponse; paging: Paging }) {
  return (
    <Section title="Signed heads">
      {signed.items.length === 0 ? (
        <Empty icon="clock" title="None yet">
          <p>The first is signed after midnight UTC.</p>
        </Empty>
      ) : (
        <>
          <p class="quiet">
            Save one, and give it to a later audit with <code class="audit-option">--head</code>. The league cannot take
            it back.
          </p>
          <ul class="list">
            {signed.items.map((note) => (
              <li key={note.at_ms}>
                <Note note={note} publicKey={signed.public_key} />
              </li>
            ))}
          </ul>
        </>
      )}
      <Pager paging={paging} next={signed.next_page_token} />
    </Section>
  );
}
