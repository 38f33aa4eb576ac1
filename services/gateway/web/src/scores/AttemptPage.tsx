import type { Attempt } from "../api/generated";
import { gameName } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { localTime } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { GamePicture } from "../previews/GamePicture";
import { Missing } from "../ui/states";
import { Standing, useAttempt } from "./AttemptStatus";
import { Course } from "./Course";
import { gap, scoreTime } from "./format";
import { attemptPath } from "./games";
import { WeekAttempts } from "./WeekAttempts";

export function AttemptPage({ id }: { id: string }) {
  const { data, problem, refresh } = useAttempt(id);
  if (problem?.status === 404) return <NotFound what="attempt" />;
  return data ? <Shown attempt={data} onChange={refresh} /> : <Missing problem={problem} />;
}

function Shown({ attempt, onChange }: { attempt: Attempt; onChange(): void }) {
  const { game, time_ms, author_time_ms } = attempt;
  useTitle(`${scoreTime(time_ms, game)} · ${gameName(game)}`);
  return (
    <div class="page medium">
      <div class="row">
        <GamePicture game={game} />
        <h1 class="score-title">
          <span class="digits">{scoreTime(time_ms, game)}</span> in {gameName(game)}
        </h1>
      </div>
      <section class="card stack">
        <div class="row spread">
          <PlayerLink id={attempt.player_id} />
          {game === "blockfill" && <a href={attemptPath(game, attempt.id)}>Watch the replay</a>}
        </div>
        <p class="quiet">
          <Course of={attempt} /> · {localTime(attempt.finished_ms)}
          {author_time_ms && ` · ${gap(time_ms - author_time_ms, game)} to the author time`}
        </p>
        <Standing attempt={attempt} onChange={onChange} />
      </section>
      <WeekAttempts game={game} week={attempt.week} playerId={attempt.player_id} title="All their times of that week" />
    </div>
  );
}
