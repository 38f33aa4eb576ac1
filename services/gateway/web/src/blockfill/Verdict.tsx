import type { Run } from "../api/generated";
import { useQuery } from "../api/query";
import { useWeekBoard } from "../scores/useWeekBoard";
import { Explanation } from "../ui/states";
import { delivery } from "./submission";
import { runTime } from "./ticks";

/** What has become of the ranked run that was finished last. */
export function Verdict() {
  const last = delivery.value;
  switch (last?.state) {
    case "sending":
      return <p class="quiet">Sending the run…</p>;
    case "retrying":
      return <p class="quiet">The league is not answering. Your run is kept, and will be sent as soon as it does.</p>;
    case "signed-out":
      return <p class="bad">Your sign-in has ended. Sign in at once, and this run is still sent.</p>;
    case "refused":
      return (
        <p class="bad">
          Not accepted. <Explanation problem={last.problem} />
        </p>
      );
    case "stored":
      return <Stored key={last.run.id} submitted={last.run} />;
    default:
      return null;
  }
}

function Stored({ submitted }: { submitted: Run }) {
  const run = useQuery("GetRun", { id: submitted.id }, ["me", "runs"]).data ?? submitted;
  if (run.status === "pending") return <p class="quiet">Stored. It counts once the league has replayed it.</p>;
  if (run.status === "verified") return <Place run={run} />;
  return <p class="bad">Rejected. {run.problem && <Explanation problem={run.problem} />}</p>;
}

function Place({ run }: { run: Run }) {
  const own = useWeekBoard({ game: "blockfill", week: run.week, page_size: 1 }).data?.own;
  return (
    <p>
      <strong class="good">Verified.</strong>{" "}
      {own?.attempt_id === run.id
        ? `Your best this week: place ${own.place}.`
        : own && own.time_ms <= run.time_ms && `Your ${runTime(own.time_ms)} keeps place ${own.place}.`}{" "}
      <a href={`/blockfill/run/${run.id}`}>Watch the replay</a>
    </p>
  );
}
