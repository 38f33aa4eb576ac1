import { isAdmin } from "../account/session";
import type { Attempt } from "../api/generated";
import { useQuery } from "../api/query";
import { SCORE_GAMES } from "../app/league";
import { counted } from "../lib/format";
import { Missing, RuleLink } from "../ui/states";
import { weekName } from "./format";
import { StatusBadge } from "./parts";
import { Verdicts } from "./Verdicts";

export const useAttempt = (id: string) =>
  useQuery("GetAttempt", { id }, ...SCORE_GAMES.map((game): [string] => [`ladder:${game.id}:week`]), [
    "me",
    "attempts",
  ]);

/** Where an attempt stands on its week's board, and for admins what they can do with it. */
export function AttemptStatus({ id }: { id: string }) {
  const answer = useAttempt(id);
  if (answer.problem?.status === 404) return <p class="fine">This attempt is on no board yet.</p>;
  return answer.data ? (
    <Standing attempt={answer.data} onChange={answer.refresh} />
  ) : (
    <Missing problem={answer.problem} />
  );
}

export function Standing({ attempt, onChange }: { attempt: Attempt; onChange(): void }) {
  const { status, points } = attempt;
  return (
    <div class="stack">
      <div class="row spread">
        <p class="row">
          <StatusBadge attempt={attempt} />
          {points > 0 && <span class="badge">{counted(points, "point")}</span>}
          {attempt.cleared && status !== "struck" && <span class="badge">Cleared by an admin</span>}
          <a href={`/scores/${attempt.game}/${attempt.week}`}>{weekName(attempt.week)}</a>
        </p>
        {isAdmin.value && <Verdicts attempt={attempt} onDone={onChange} />}
      </div>
      {status === "struck" && (
        <p class="strike-reason">
          An admin struck this time: <bdi>{attempt.reason}</bdi>
        </p>
      )}
      {status === "waiting" && (
        <p>
          It would take place {attempt.place}, and counts once an admin has looked at it.{" "}
          <RuleLink rule="tmnf.review" />
        </p>
      )}
      {status === "beaten" && <p class="fine">Its player has a better time in that week.</p>}
    </div>
  );
}
