import type { ComponentChildren } from "preact";
import { call } from "../api/http";
import { useNow } from "../api/time";
import { useAction } from "../api/useAction";
import { localTime } from "../lib/format";
import type { Planned } from "../tournaments/data";
import { Refusal } from "../ui/states";
import { Countdown } from "../ui/time";
import { Ask } from "./Ask";
import type { Update } from "./Frame";
import { hasChanges } from "./plan/unsaved";

/** Where the tournament stands, and the one thing that moves it on. */
export function NextStep({ tournament, update }: { tournament: Planned; update: Update }) {
  const { id, status } = tournament;
  const now = useNow(5000);
  const organises = tournament.actions.includes("organise") && !tournament.cup;
  const unsaved = hasChanges(id) && " Your changes to the settings are not saved yet.";
  if (status === "draft") {
    const publish = () => call("OpenTournament", { id }).then(update);
    return (
      <StepBanner label={organises && !unsaved && "Publish"} action={publish}>
        Only those who run it see this draft. Publishing opens sign-up.{unsaved}
      </StepBanner>
    );
  }
  if (status === "sign-up") {
    return (
      <div class="banner">
        <p>
          Sign-up closes {localTime(tournament.closes_ms)} (<Countdown to={tournament.closes_ms} /> left).
        </p>
        {organises && (
          <Ask label="Close sign-up now" action={() => call("CloseSignUp", { id }).then(update)}>
            The entries, rules and prizes become final, and the next Bitcoin block makes the draw.
            {now >= (tournament.check_in_opens_ms ?? Infinity) && " Those who have not checked in are dropped."}
            {tournament.entry_count < 2 && " With fewer than 2 entries it is called off."}
            {unsaved}
          </Ask>
        )}
      </div>
    );
  }
  const draw = <a href={`/tournaments/${id}/draw`}>Check the draw</a>;
  if (status === "drawing") {
    return (
      <StepBanner>
        {tournament.draw_waits_for ?? "The draw waits for its block."} {draw}
      </StepBanner>
    );
  }
  const start = () => call("StartTournament", { id }).then(update);
  if (status === "running" && tournament.awaits_start) {
    return (
      <StepBanner label="Start" action={start}>
        The seeds are drawn, and round 1 waits for you. {draw}
      </StepBanner>
    );
  }
  if (status === "running" && now < tournament.starts_ms) {
    return (
      <div class="banner">
        <p>
          The seeds are drawn, and play starts {localTime(tournament.starts_ms)}. {draw}
        </p>
        {!tournament.cup && (
          <Ask label="Start now" action={start}>
            Round 1 begins before the announced time, and its deadlines run at once.
          </Ask>
        )}
      </div>
    );
  }
  return tournament.ending_reason ? (
    <StepBanner>
      It did not finish: <bdi>{tournament.ending_reason}</bdi>
    </StepBanner>
  ) : null;
}

function StepBanner(props: { label?: string | false; action?(): Promise<unknown>; children: ComponentChildren }) {
  const { label, action, children } = props;
  const { busy, problem, run } = useAction();
  return (
    <div class="stack">
      <div class={label ? "banner accent" : "banner"}>
        <p>{children}</p>
        {label && action && (
          <button type="button" class="button primary" disabled={busy} onClick={() => run(action)}>
            {label}
          </button>
        )}
      </div>
      {label && <Refusal problem={problem} />}
    </div>
  );
}
