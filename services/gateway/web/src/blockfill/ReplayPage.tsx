import { useMemo } from "preact/hooks";
import { myId } from "../account/session";
import type { Run } from "../api/generated";
import { useQuery, type Watch } from "../api/query";
import { useTitle } from "../app/useTitle";
import { counted, localTime } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { AttemptStatus } from "../scores/AttemptStatus";
import { Empty, Missing, Refusal, RuleLink } from "../ui/states";
import { describeTicks, HANDLING_FIELDS } from "./controls";
import { KeyList } from "./KeyList";
import { RunStatus } from "./MyRuns";
import { Playback } from "./playback";
import { ReplayViewer } from "./ReplayViewer";
import { runTime } from "./ticks";

export function ReplayPage({ id }: { id: string }) {
  const watches: Watch[] = myId.value ? [["me", "runs"]] : [];
  const { data: run, problem } = useQuery("GetRun", { id }, ...watches);
  useTitle(run ? `${runTime(run.time_ms)} · Blockfill` : "Blockfill");
  if (run) return <Replay run={run} />;
  return (
    <div class="page narrow">
      {problem?.status === 404 ? (
        <Empty icon="search" title="No such run" heading>
          <p>{problem.detail}</p>
          <a href="/blockfill">Play Blockfill</a>
        </Empty>
      ) : (
        <Missing problem={problem} />
      )}
    </div>
  );
}

/** A run that is still pending may hold anything. */
function playbackOf(run: Run): Playback | null {
  try {
    return run.inputs ? Playback.of(run) : null;
  } catch {
    return null;
  }
}

function Replay({ run }: { run: Run }) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: a fresh answer with the same log must not restart it
  const playback = useMemo(() => playbackOf(run), [run.inputs]);
  const { handling } = run;
  return (
    <div class="page blockfill">
      <div class="stack blockfill-main">
        <div class="row spread">
          <h1 class="digits">
            {counted(run.blocks, "block")} in {runTime(run.time_ms)}
          </h1>
          <a class="button" href="/blockfill">
            Try it
          </a>
        </div>
        <Refusal problem={run.problem} />
        {playback ? (
          <ReplayViewer playback={playback} ticks={run.ticks} />
        ) : (
          <Empty icon="stream" title="This run cannot be shown">
            <p>{run.problem ? "A rejected run's keys are not kept." : "Reload the page: it may be out of date."}</p>
          </Empty>
        )}
      </div>
      <div class="stack">
        <section class="card stack" aria-label="The run">
          <div class="row spread">
            <PlayerLink id={run.player_id} />
            <RunStatus status={run.status} />
          </div>
          <p class="fine">{localTime(run.submitted_ms)}</p>
          {run.status === "verified" && <AttemptStatus id={run.id} />}
          <p class="fine">
            A replay proves that a run is possible, not that a human played it. <RuleLink rule="blockfill.bots" />
          </p>
        </section>
        <section class="card stack" aria-label="Handling and keys">
          <h2>Handling and keys</h2>
          <dl class="blockfill-facts">
            {HANDLING_FIELDS.map(({ field, name }) => (
              <div key={field}>
                <dt>{name}</dt>
                <dd>{handling && describeTicks(handling[field])}</dd>
              </div>
            ))}
            {playback && (
              <div>
                <dt>Key presses</dt>
                <dd>{playback.events.filter((event) => event.down).length}</dd>
              </div>
            )}
          </dl>
          <KeyList keys={run.keys} />
        </section>
        <p class="fine wide-only">
          <kbd>K</kbd> plays or pauses, <kbd>←</kbd> and <kbd>→</kbd> jump 5 seconds, <kbd>,</kbd> and <kbd>.</kbd> step
          one tick.
        </p>
      </div>
    </div>
  );
}
