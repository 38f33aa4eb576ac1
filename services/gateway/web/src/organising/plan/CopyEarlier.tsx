import { useState } from "preact/hooks";
import type { TournamentCatalogue, TournamentPlan } from "../../api/generated";
import { useQuery } from "../../api/query";
import { describeMode } from "../../app/league";
import { localDate } from "../../lib/format";
import type { Planned } from "../../tournaments/data";
import { formatName } from "../../tournaments/status";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Choice } from "../../ui/forms";
import { Pager, usePaging } from "../../ui/paging";
import { Empty, Loaded } from "../../ui/states";
import { draftOf } from "./draft";
import { changesTo, keepChanges, NEW } from "./unsaved";

const WHEN = [
  ["past", "Past"],
  ["running", "Running"],
  ["upcoming", "Upcoming"],
] as const;

/** Fills the new tournament's form with all but the times. A name or description that is typed there stays. */
export function copyPlan(plan: TournamentPlan, catalogue: TournamentCatalogue): void {
  const { closes_at, starts_at, ends_at, ...copied } = draftOf(plan, catalogue);
  const { name, description } = changesTo(NEW);
  keepChanges(NEW, { ...copied, name: name || plan.name, description: description || plan.description });
}

export function CopyEarlier({ catalogue }: { catalogue: TournamentCatalogue }) {
  const [open, setOpen] = useState(false);
  function pick(plan: TournamentPlan) {
    copyPlan(plan, catalogue);
    setOpen(false);
  }
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        Copy an earlier one
      </button>
      {open && (
        <Dialog title="Copy a tournament" onClose={() => setOpen(false)}>
          <Earlier onPick={pick} />
        </Dialog>
      )}
    </>
  );
}

function Earlier({ onPick }: { onPick(plan: TournamentPlan): void }) {
  const [when, setWhen] = useState<string>("past");
  const [mine, setMine] = useState(true);
  const paging = usePaging(`${when} ${mine}`);
  const answer = useQuery("ListTournaments", { when, mine, cups: false, page_size: 6, page_token: paging.token });
  return (
    <>
      <Choice label="Tournaments" value={when} options={WHEN} onChange={setWhen} />
      <Checkbox checked={mine} onChange={setMine}>
        Only mine
      </Checkbox>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <Empty icon="search" title="There are none" />}
            <ul class="list">
              {(items as Planned[]).map(({ id, plan, starts_ms }) => (
                <li key={id}>
                  <div class="grow">
                    <bdi>{plan.name}</bdi>
                    <p class="fine">
                      {describeMode(plan)} · {formatName({ plan })} · {localDate(starts_ms)}
                    </p>
                  </div>
                  <button
                    type="button"
                    class="button small"
                    aria-label={`Copy ${plan.name}`}
                    onClick={() => onPick(plan)}
                  >
                    Copy
                  </button>
                </li>
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </>
  );
}
