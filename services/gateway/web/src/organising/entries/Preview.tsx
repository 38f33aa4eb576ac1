import { useId, useState } from "preact/hooks";
import type { EntryListRow } from "../../api/generated";
import { ClanLink } from "../../clans/ClanLink";
import { lineups } from "../../clans/directory";
import { counted } from "../../lib/format";
import { showPublicKey } from "../../nostr/keys";
import { Avatar } from "../../players/Avatar";
import { playerById } from "../../players/directory";
import { PlayerLink, PlayerName } from "../../players/PlayerName";
import { type Planned, useEntries } from "../../tournaments/data";
import { Form } from "../../ui/forms";
import { Paged } from "../../ui/Paged";

/** In the order shown: what needs the organiser comes first. */
const VERDICTS: Record<string, [words: string, tone: string]> = {
  ambiguous: ["Ambiguous", "accent"],
  unknown: ["Unknown", "negative"],
  refused: ["Refused", "negative"],
  duplicate: ["Duplicate", ""],
  entered: ["Already entered", ""],
  new: ["New", "positive"],
  skipped: ["Skipped", ""],
};
const ORDER = Object.keys(VERDICTS);

interface PreviewProps {
  tournament: Planned;
  rows: EntryListRow[];
  fileName?: string;
  /** `whole` if no row is left out for a fault. */
  onEnter(ids: string[], whole: boolean): Promise<unknown>;
  onBack(): void;
}

export function Preview({ tournament, rows, fileName, onEnter, onBack }: PreviewProps) {
  const [picks, setPicks] = useState<Record<number, string>>({});
  const entries = useEntries(tournament.id).data?.items ?? [];
  const ofLineups = tournament.plan.entrants === "lineups";
  const entered = new Set(entries.filter(({ status }) => status === "entered").map((e) => e.lineup_id ?? e.captain_id));
  const idOf = (row: EntryListRow) => (row.verdict === "new" ? (row.lineup_id ?? row.player_id) : picks[row.row]);
  const ids = [...new Set(rows.flatMap((row) => idOf(row) || []))].filter((id) => !entered.has(id));
  const leftOut = rows.filter((row) => ["ambiguous", "unknown", "refused"].includes(row.verdict) && !idOf(row)).length;
  const room = tournament.capacity - tournament.entry_count;
  const Who = ofLineups ? LineupName : PlayerLink;
  return (
    <Form
      submit={`Add ${counted(ids.length, "entry", "entries")}`}
      disabled={ids.length === 0 || ids.length > room}
      onSubmit={() => onEnter(ids, leftOut === 0)}
      onCancel={onBack}
    >
      <h3>
        Preview of <bdi>{fileName ?? "your list"}</bdi>
      </h3>
      <p class="row" role="status">
        {Object.entries(VERDICTS).map(([verdict, [words, tone]]) => {
          const count = rows.filter((row) => row.verdict === verdict).length;
          return count > 0 && <span key={verdict} class={`badge ${tone}`}>{`${count} ${words.toLowerCase()}`}</span>;
        })}
        <span class="fine">{rows.length > 0 ? "Nothing is entered yet." : "The list has no rows."}</span>
      </p>
      <Paged items={rows.toSorted((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict))} size={50}>
        {(shown) => (
          <ul class="list preview" aria-label="Rows">
            {shown.map((row) => (
              <li key={row.row}>
                <span class="fine digits">Row {row.row}</span>
                <bdi>{row.text}</bdi>
                <span class={`badge ${VERDICTS[row.verdict]?.[1]}`}>{VERDICTS[row.verdict]?.[0] ?? row.verdict}</span>
                <div>
                  {row.verdict === "new" ? <Who id={idOf(row) ?? ""} /> : <p class="fine">{row.detail}</p>}
                  {row.verdict === "ambiguous" && (
                    <Candidates
                      row={row}
                      ofLineups={ofLineups}
                      picked={picks[row.row] ?? ""}
                      onPick={(id) => setPicks({ ...picks, [row.row]: id })}
                    />
                  )}
                </div>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {leftOut > 0 && <p class="quiet">{counted(leftOut, "row")} will be left out.</p>}
      {ids.length > room && (
        <p class="field-error">
          There is room for {room} more. Shorten the list, or raise “Most entries” in the settings.
        </p>
      )}
    </Form>
  );
}

function LineupName({ id }: { id: string }) {
  const lineup = lineups.get(id);
  return lineup ? <ClanLink id={lineup.clan_id} /> : <span>…</span>;
}

function Candidates(props: { row: EntryListRow; ofLineups: boolean; picked: string; onPick(id: string): void }) {
  const { row, ofLineups, picked, onPick } = props;
  const group = useId();
  return (
    <fieldset>
      <legend class="spoken">Who is meant in row {row.row}?</legend>
      {[...row.candidate_ids, ""].map((id) => (
        <label key={id} class="checkbox">
          <input type="radio" name={group} checked={id === picked} onChange={() => onPick(id)} />
          {!id ? "Leave it out" : ofLineups ? <bdi>{lineups.get(id)?.clan_name ?? "…"}</bdi> : <Candidate id={id} />}
        </label>
      ))}
    </fieldset>
  );
}

/** Not a link, which would lead away from the preview. The npub tells like names apart. */
function Candidate({ id }: { id: string }) {
  return (
    <span class="row">
      <Avatar id={id} player={playerById(id)} />
      <PlayerName id={id} />
      <span class="fine">{showPublicKey(id).slice(0, 14)}…</span>
    </span>
  );
}
