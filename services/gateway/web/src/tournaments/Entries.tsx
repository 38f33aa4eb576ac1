import type { TournamentEntry } from "../api/generated";
import { PlayerLink } from "../players/PlayerName";
import { Paged } from "../ui/Paged";
import { Empty } from "../ui/states";
import { EntryLink } from "./EntryName";

const PAGE_SIZE = 60;
const STATUSES: Record<string, string> = {
  absent: "Missed check-in",
  reserve: "Reserve",
  withdrawn: "Withdrawn",
  disqualified: "Disqualified",
};

interface EntriesProps {
  entries: TournamentEntry[];
  /** The id of the entry to show. */
  found: string | undefined;
  checkingIn?: boolean;
}

export function Entries({ entries, found, checkingIn }: EntriesProps) {
  if (entries.length === 0) return <Empty icon="person" title="Nobody has entered" />;
  return (
    <Paged items={entries} size={PAGE_SIZE} subject={found} holds={({ id }) => id === found}>
      {(shown) => (
        <ol class="entries" aria-label="Entries">
          {shown.map((entry) => (
            <li key={entry.id} aria-current={entry.id === found || undefined}>
              <div class="row">
                {entry.seed !== null && (
                  <span class="fine digits entry-seed">
                    <span class="spoken">Seed </span>
                    {entry.seed}
                  </span>
                )}
                <EntryLink entry={entry} />
                <EntryBadges entry={entry} />
                {checkingIn && entry.checked_in && <span class="badge positive">Checked in</span>}
              </div>
              {entry.player_ids.length > 1 && (
                <div class="row entry-roster">
                  {entry.player_ids.map((id) => (
                    <PlayerLink key={id} id={id} />
                  ))}
                </div>
              )}
            </li>
          ))}
        </ol>
      )}
    </Paged>
  );
}

export function EntryBadges({ entry, out }: { entry: TournamentEntry; out?: boolean }) {
  const status = STATUSES[entry.status] ?? (out && "Out");
  return (
    <>
      {status && <span class={entry.status === "disqualified" ? "badge negative" : "badge"}>{status}</span>}
      {entry.late && <span class="badge">Outside the draw</span>}
    </>
  );
}
