import type { TournamentPlan } from "../../api/generated";
import { useQuery } from "../../api/query";
import { leagueNow } from "../../api/time";
import { DAY } from "../../lib/format";
import { Checkbox, Choice, Field } from "../../ui/forms";
import { writeDuration } from "../durations";
import { Section } from "../Section";
import { DEADLINES, type DeadlineName } from "./draft";
import type { Editing } from "./editing";
import { FieldError } from "./FieldError";

const PACES = [
  ["at-once", "As soon as possible"],
  ["rounds", "Rounds on a schedule"],
] as const;

const WORDING: Record<DeadlineName, [label: string, hint: string]> = {
  first_move_ms: ["First move within", "Missing it counts as not appearing."],
  no_show_ms: ["No-show after", "From the match’s start."],
  report_ms: ["Report due within", "From the match’s start."],
  answer_ms: ["Answer within", "Then the league confirms a report or claim."],
};

export function PlayFields(editing: Editing) {
  const { draft, plan, hasMatches, hasRounds, takesLatecomers, change, error } = editing;
  if (plan.format === "leaderboard") return null;
  const tick = (name: "late_entry" | "wait_for_start" | "directed", label: string, hint: string) => (
    <div>
      <Checkbox checked={plan[name]} onChange={(on) => change({ [name]: on })}>
        {label} <small class="fine below">{hint}</small>
      </Checkbox>
      <FieldError text={error(name)} />
    </div>
  );
  return (
    <Section title="Play">
      {hasRounds && (
        <div class="field">
          <Choice label="Matches start" value={draft.pace} options={PACES} onChange={(pace) => change({ pace })} />
          {draft.pace === "at-once" && <p class="fine">Each match begins once both sides are free.</p>}
        </div>
      )}
      {hasRounds && draft.pace === "rounds" && (
        <div class="fields">
          <Field
            label="A round every"
            hint="Such as 45 minutes, 1 day or 1 week."
            value={draft.round_interval}
            error={error("round_interval_ms")}
            onInput={(round_interval) => change({ round_interval })}
          />
        </div>
      )}
      {tick("wait_for_start", "Wait for my Start", "Round 1 begins when a director says so.")}
      {takesLatecomers &&
        tick(
          "late_entry",
          "Allow late entry",
          plan.format === "swiss" ? "A latecomer joins with 0 points." : "A latecomer takes an unplayed bye.",
        )}
      {tick("directed", "Directors enter all results", "For play in one room: the league starts no matches.")}
      {hasMatches && !plan.directed && <Deadlines {...editing} />}
    </Section>
  );
}

/** The league fills in a plan that is faultless, so a bare one shows which deadlines this game and pace have. */
function useUsualDeadlines({ game, mode, entrants, best_of, round_interval_ms }: TournamentPlan) {
  const closes_at = `${new Date(leagueNow() + 2 * DAY).toISOString().slice(0, 10)}T00:00`;
  const bare = { name: "Usual deadlines", format: "swiss", time_zone: "UTC", closes_at, game, mode, entrants, best_of };
  const plan = { ...bare, round_interval_ms: round_interval_ms && 7 * DAY } as TournamentPlan;
  return useQuery("CheckTournamentPlan", { plan }).data?.plan?.deadlines;
}

function Deadlines({ draft, plan, change, error }: Editing) {
  const usual = useUsualDeadlines(plan);
  return (
    <div class="fields narrow">
      {DEADLINES.filter((name) => usual?.[name] || plan.deadlines?.[name]).map((name) => {
        const [label, hint] = WORDING[name];
        const standard = usual?.[name] ? writeDuration(usual[name]) : "";
        const typed = draft.deadlines[name] ?? "";
        return (
          <Field
            key={name}
            label={label}
            hint={typed && standard && typed !== standard ? `${hint} The default is ${standard}.` : hint}
            placeholder={standard}
            value={typed}
            error={error(`deadlines.${name}`)}
            onInput={(text) => change({ deadlines: { ...draft.deadlines, [name]: text } })}
          />
        );
      })}
    </div>
  );
}
