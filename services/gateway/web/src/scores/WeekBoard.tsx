import "../ladders/ladders.css";
import "./scores.css";
import { useState } from "preact/hooks";
import { myId } from "../account/session";
import type { Attempt, BoardPlace, ScoreWeek } from "../api/generated";
import { leagueNow } from "../api/time";
import { counted, localTime } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { Icon } from "../ui/Icon";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, RuleLink } from "../ui/states";
import { Countdown } from "../ui/time";
import { Course, PlannedCourse } from "./Course";
import { gap, scoreTime, weekName } from "./format";
import { Place, TimeLink } from "./parts";
import { useWeekBoard } from "./useWeekBoard";

const PAGE_SIZE = 25;

interface Props {
  game: string;
  week?: string;
  /** Shows only so many places and the player's own, with a link to the rest. */
  limit?: number;
}

/** A week's board as a card of its own, with its heading. */
export function WeekBoard({ game, week = "current", limit }: Props) {
  const [jumped, setJumped] = useState(false);
  const paging = usePaging(`${game} ${week} ${jumped}`);
  const around = jumped ? (myId.value ?? undefined) : undefined;
  const answer = useWeekBoard({ game, week, around, page_size: limit ?? PAGE_SIZE, page_token: paging.token });
  return (
    <section class="card stack week-board" aria-label="Weekly board">
      <Loaded answer={answer}>
        {({ items, next_page_token, week: shown, own, own_waiting }) => {
          if (!shown) return null;
          const elsewhere = own && !items.some(({ player_id }) => player_id === own.player_id);
          return (
            <>
              <Heading week={shown} current={week === "current"} />
              {own_waiting && <Waiting attempt={own_waiting} />}
              {items.length > 0 ? (
                <Places week={shown} places={items} own={elsewhere ? own : null} />
              ) : (
                <Empty icon="ladder" title={week === "current" ? "No time yet" : "No time counts in this week"}>
                  {week === "current" && <p>The first that counts leads the board.</p>}
                </Empty>
              )}
              {!limit && <Pager paging={paging} next={next_page_token} />}
              <div class="row spread">
                <p class="fine">
                  {counted(shown.players, "player")}
                  {shown.waiting > 0 && ` · ${shown.waiting} waiting for an admin`}
                </p>
                {limit ? (
                  <a href={`/scores/${game}`}>Whole board and points</a>
                ) : (
                  (jumped || elsewhere) && (
                    <button type="button" class="button small" onClick={() => setJumped(!jumped)}>
                      {jumped ? "Back to the top" : "Jump to me"}
                    </button>
                  )
                )}
              </div>
            </>
          );
        }}
      </Loaded>
    </section>
  );
}

function Heading({ week, current }: { week: ScoreWeek; current: boolean }) {
  return (
    <div class="row spread">
      <div class="grow">
        <h2>{current ? "This week" : weekName(week.id)}</h2>
        <p class="fine">{week.attempts > 0 ? <Course of={week} /> : <PlannedCourse key={week.id} week={week} />}</p>
      </div>
      {week.closed ? (
        <span class="badge">Over</span>
      ) : (
        (current || week.starts_ms <= leagueNow()) && (
          <p class="week-end">
            <span class="badge accent">
              <Countdown to={week.ends_ms} /> left
            </span>
            <span class="fine">Ends {localTime(week.ends_ms)}</span>
          </p>
        )
      )}
    </div>
  );
}

function Waiting({ attempt }: { attempt: Attempt }) {
  return (
    <div class="banner accent">
      <Icon name="clock" />
      <p>
        Your <strong class="digits">{scoreTime(attempt.time_ms, attempt.game)}</strong> would take place {attempt.place}
        , and waits for an admin. <RuleLink rule="tmnf.review">Why?</RuleLink>
      </p>
    </div>
  );
}

/** `own` is the viewer's place if it is on another page. */
function Places({ week, places, own }: { week: ScoreWeek; places: BoardPlace[]; own: BoardPlace | null }) {
  const rows = [...places, ...(own ? [own] : [])].sort((a, b) => a.place - b.place);
  const lead = week.podium[0]?.time_ms ?? 0;
  return (
    <table class="table ladder">
      <thead>
        <tr>
          <th class="ladder-place">Place</th>
          <th>Player</th>
          <th class="number score-gap">Gap</th>
          <th class="number score-time">Time</th>
          {week.closed && <th class="number score-points">Points</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((each) => (
          <tr key={each.player_id} class={each.player_id === myId.value ? "own" : undefined}>
            <td>
              <Place place={each.place} />
            </td>
            <td>
              <PlayerLink id={each.player_id} />
            </td>
            <td class="number quiet score-gap">{each.place > 1 && gap(each.time_ms - lead, week.game)}</td>
            <td class="number">
              <TimeLink game={week.game} id={each.attempt_id} ms={each.time_ms} />
              {each.place > 1 && <span class="fine gap-below">{gap(each.time_ms - lead, week.game)}</span>}
            </td>
            {week.closed && <td class="number">{each.points || ""}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
