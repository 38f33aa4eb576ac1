import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PlanCheck, TournamentCatalogue, TournamentPlan } from "../../api/generated";
import { call } from "../../api/http";
import { useAction } from "../../api/useAction";
import { Refusal } from "../../ui/states";
import { type Draft, type Problems, read } from "./draft";
import type { Editing } from "./editing";
import { FormatFields } from "./FormatFields";
import { GameFields } from "./GameFields";
import { PlayFields } from "./PlayFields";
import { PrizeFields } from "./PrizeFields";
import { TimeFields } from "./TimeFields";
import { changesTo, dropChanges, hasChanges, keepChanges, NEW } from "./unsaved";
import { useSettledQuery } from "./useSettledQuery";

/** Nobody is scolded for a field that they have not reached. */
const AWAITED = ["name", "closes_at", "ends_at"] as const;

interface PlanFormProps {
  id: string;
  catalogue: TournamentCatalogue;
  saved: Draft;
  /** The buttons. The Enter key presses the first, so that one must be harmless. */
  ways: [label: string, save: (plan: TournamentPlan) => Promise<unknown>][];
  children?: ComponentChildren;
}

const problemsOf = (check: PlanCheck | undefined): Problems =>
  Object.fromEntries(check?.problems.toReversed().map(({ field, problem }) => [field, problem?.detail ?? ""]) ?? []);

export function PlanForm({ id, catalogue, saved, ways, children }: PlanFormProps) {
  const form = useRef<HTMLFormElement>(null);
  const [tried, setTried] = useState(false);
  const action = useAction();
  const draft = { ...saved, ...changesTo(id) };
  const reading = read(draft, catalogue);
  const request = { plan: reading.plan, id: id === NEW ? "" : id };
  const check = useSettledQuery("CheckTournamentPlan", request);
  const problems = { ...problemsOf(check.data), ...reading.problems };
  const awaited = (field: string) => AWAITED.some((each) => each === field && !draft[each]);
  const editing: Editing = {
    ...reading,
    catalogue,
    draft,
    change: (changes) => keepChanges(id, changes),
    error: (field) => (tried || !awaited(field) ? problems[field] : undefined),
  };

  async function submit(save: (plan: TournamentPlan) => Promise<unknown>) {
    const checked = await call("CheckTournamentPlan", request);
    const faulty = Object.keys({ ...problemsOf(checked), ...reading.problems }).length > 0;
    check.set(checked);
    setTried(faulty);
    if (faulty) requestAnimationFrame(() => showFirstProblem(form.current));
    else await save(reading.plan);
  }

  return (
    <form
      ref={form}
      class="stack loose"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const way = ways.find(([label]) => label === event.submitter?.getAttribute("value")) ?? ways[0];
        if (way && !action.busy) void action.run(() => submit(way[1]));
      }}
    >
      <GameFields {...editing} />
      <TimeFields {...editing} />
      <FormatFields {...editing} />
      <PlayFields {...editing} />
      <PrizeFields {...editing} />
      <div class="stack">
        {tried && Object.keys(problems).length > 0 && (
          <div class="banner negative">
            <p>Not saved yet. {Object.values(problems).join(" ")}</p>
          </div>
        )}
        <Refusal problem={action.problem ?? check.problem} />
        <div class="row end">
          <p class="fine grow">{children}</p>
          {hasChanges(id) && (
            <button type="button" class="button" onClick={() => dropChanges(id)}>
              {id === NEW ? "Start again" : "Discard changes"}
            </button>
          )}
          {ways.map(([label], index) => (
            <button
              key={label}
              type="submit"
              value={label}
              class={`button ${index === ways.length - 1 ? "primary" : ""}`}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
    </form>
  );
}

function showFirstProblem(form: HTMLFormElement | null): void {
  const first = form?.querySelector<HTMLElement>("[aria-invalid], .field-error");
  first?.scrollIntoView({ block: "center" });
  first?.focus({ preventScroll: true });
}
