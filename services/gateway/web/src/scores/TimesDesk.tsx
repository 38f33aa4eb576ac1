import type { ComponentChildren } from "preact";
import type { Attempt } from "../api/generated";
import { useQuery } from "../api/query";
import { gameName, SCORE_GAMES } from "../app/league";
import { PlayerLink } from "../players/PlayerName";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, RuleLink } from "../ui/states";
import { Ago } from "../ui/time";
import { Course } from "./Course";
import { gap, weekName } from "./format";
import { watchBoard } from "./games";
import { TimeLink } from "./parts";
import { Verdicts } from "./Verdicts";

const BOARDS = SCORE_GAMES.map(({ id }) => watchBoard(id));

export function TimesDesk() {
  return (
    <>
      <Times operation="ListWaitingTimes" title="Times to review" empty="No time is waiting">
        These beat their track's author time by so much that they count only once cleared. Each player's fastest is
        listed: open it to compare it with their other times. <RuleLink rule="tmnf.review" />
      </Times>
      <Times operation="ListStruckTimes" title="Struck times" empty="No time has been struck">
        To strike any other time, open it from its board: <a href="/scores/blockfill">Blockfill</a> or{" "}
        <a href="/scores/tmnf">TrackMania</a>.
      </Times>
    </>
  );
}

interface TimesProps {
  operation: "ListWaitingTimes" | "ListStruckTimes";
  title: string;
  empty: string;
  children: ComponentChildren;
}

function Times({ operation, title, empty, children }: TimesProps) {
  const paging = usePaging();
  const answer = useQuery(operation, { page_size: 20, page_token: paging.token }, ...BOARDS);
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      <p class="fine">{children}</p>
      <Loaded answer={answer}>
        {({ items, next_page_token, total }) => (
          <>
            {total === 0 && <Empty icon="check" title={empty} />}
            <ul class="list time-cases">
              {items.map((attempt) => (
                <li key={attempt.id}>
                  <Case attempt={attempt} />
                  <Verdicts attempt={attempt} onDone={answer.refresh} />
                </li>
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Case({ attempt }: { attempt: Attempt }) {
  const { game, time_ms, author_time_ms, place, reason } = attempt;
  return (
    <div class="time-case">
      <div class="row">
        <TimeLink game={game} id={attempt.id} ms={time_ms} />
        <PlayerLink id={attempt.player_id} />
        {place && <span class="badge accent">For place {place}</span>}
        {author_time_ms && <span class="badge">{gap(time_ms - author_time_ms, game)} to the author time</span>}
      </div>
      <p class="fine">
        {gameName(game)} · <Course of={attempt} /> ·{" "}
        <a href={`/scores/${game}/${attempt.week}`}>{weekName(attempt.week)}</a> · <Ago ms={attempt.finished_ms} />
      </p>
      {reason && (
        <p class="strike-reason">
          <bdi>{reason}</bdi>
        </p>
      )}
    </div>
  );
}
