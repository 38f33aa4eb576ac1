import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TournamentEntry } from "../../api/generated";
import { capitalised } from "../../lib/format";
import { type Planned, useEntries } from "../../tournaments/data";
import { EntryLink } from "../../tournaments/EntryName";
import { Field } from "../../ui/forms";
import { Paged } from "../../ui/Paged";
import { Empty, Loaded } from "../../ui/states";
import { isNamed } from "./named";

interface EntryListProps {
  tournament: Planned;
  pageSize: number;
  /** Fills the end of each row. */
  beside(entry: TournamentEntry): ComponentChildren;
}

export function EntryList({ tournament, pageSize, beside }: EntryListProps) {
  const [typed, setTyped] = useState("");
  const checksIn = tournament.status === "sign-up" && tournament.plan.check_in_ms > 0;
  return (
    <Loaded answer={useEntries(tournament.id)}>
      {({ items }) => {
        const listed = items.filter(({ status }) => status !== "teamed");
        const found = listed.filter((entry) => isNamed(entry, typed));
        return (
          <>
            {(listed.length > pageSize || typed) && (
              <Field label="Find an entry" type="search" value={typed} onInput={setTyped} />
            )}
            {found.length === 0 && (
              <Empty icon="person" title={typed ? "No entry matches" : "Nobody has entered yet"} />
            )}
            <Paged items={found} size={pageSize} subject={typed}>
              {(shown) => (
                <ul class="list wrapping">
                  {shown.map((entry) => (
                    <li key={entry.id}>
                      <div class="row grow">
                        {entry.seed && <span class="fine digits">{entry.seed}</span>}
                        <EntryLink entry={entry} />
                        {entry.status !== "entered" && <span class="badge">{capitalised(entry.status)}</span>}
                        {entry.late && <span class="badge">Late</span>}
                        {checksIn && entry.checked_in && <span class="badge positive">Checked in</span>}
                      </div>
                      {beside(entry)}
                    </li>
                  ))}
                </ul>
              )}
            </Paged>
          </>
        );
      }}
    </Loaded>
  );
}
