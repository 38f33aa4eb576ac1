import "../ladders/ladders.css";
import "./heats.css";
import { isAdmin, myId } from "../account/session";
import type { BoardTime, ListBoardTimesResponse } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { useNow } from "../api/time";
import { Ask } from "../organising/Ask";
import { PlayerLink } from "../players/PlayerName";
import { gap, scoreTime } from "../scores/format";
import { attemptPath } from "../scores/games";
import type { Planned } from "../tournaments/data";
import { dayAndTime } from "../tournaments/times";
import { ActionButton } from "../ui/buttons";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, RuleLink } from "../ui/states";
import { Countdown } from "../ui/time";

interface BoardProps {
  tournament: Planned;
  board: ListBoardTimesResponse;
}

export function Board({ tournament }: { tournament: Planned }) {
  const { id } = tournament;
  const paging = usePaging();
  const request = { id, page_size: 50, page_token: paging.token };
  const answer = useQuery("ListBoardTimes", request, [`tournament:${id}`, "board", "play", "tournament", "entries"]);
  return (
    <section class="card stack" aria-label="Board">
      <Loaded answer={answer}>
        {(board) => (
          <>
            <Window {...{ tournament, board }} />
            {board.items.length > 0 ? <Times {...{ tournament, board }} /> : <Empty icon="clock" title="No times" />}
            <Pager paging={paging} next={board.next_page_token} />
            {board.held.length > 0 && <Held {...{ tournament, board }} />}
          </>
        )}
      </Loaded>
    </section>
  );
}

function Window({ tournament, board }: BoardProps) {
  const { id, plan, my_entry, actions } = tournament;
  const now = useNow(1000);
  const status = board.status === "open" && now >= board.ends_ms ? "checking" : board.status;
  const settles = actions.includes("direct") && (board.differs || (status === "checking" && board.held.length > 0));
  return (
    <div class="row spread">
      <p>
        {status === "ahead" && `Times count from ${dayAndTime(board.starts_ms)} until ${dayAndTime(board.ends_ms)}.`}
        {status === "open" && (
          <>
            Each entrant's best time counts, until {dayAndTime(board.ends_ms)} (<Countdown to={board.ends_ms} /> left).
          </>
        )}
        {status === "checking" && "The window is over. The result follows once the last times have been checked."}
        {status === "final" &&
          (board.differs
            ? "These are the times as they are now. The final places, under Standings, differ from them."
            : `The window ended on ${dayAndTime(board.ends_ms)}.`)}
      </p>
      {my_entry?.status === "entered" && (status === "open" || status === "ahead") && (
        <a class={status === "open" ? "button primary" : "button"} href={`/${plan.game}`}>
          {status === "open" ? "Play" : "Warm up"}
        </a>
      )}
      {settles && (
        <Ask label="Make these times final" reason="Reason" action={(reason) => call("SettleBoard", { id, reason })}>
          The places will follow from the times that count now, without any that wait for a review.
        </Ask>
      )}
    </div>
  );
}

function Times({ tournament, board: { items, own } }: BoardProps) {
  const { game } = tournament.plan;
  const rows = own && !items.some(({ seed }) => seed === own.seed) ? [...items, own] : items;
  const leader = items.find(({ place }) => place === 1);
  return (
    <table class="table heat-board">
      <thead>
        <tr>
          <th scope="col">
            <span class="spoken">Place</span>
          </th>
          <th scope="col">Player</th>
          <th scope="col" class="number">
            Time
          </th>
        </tr>
      </thead>
      <tbody>
        {rows
          .toSorted((a, b) => a.place - b.place)
          .map((row) => (
            <tr key={row.seed} aria-current={row.player_id === myId.value || undefined}>
              <td>
                <span class={row.place <= 3 ? "place podium" : "place"}>{row.place}</span>
              </td>
              <td>
                <PlayerLink id={row.player_id} />
              </td>
              <td class="number">
                <Time game={game} time={row} />
                {leader && row !== leader && <div class="fine digits">{gap(row.time_ms - leader.time_ms, game)}</div>}
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Held({ tournament, board }: BoardProps) {
  return (
    <>
      <h3>Waiting for an admin's review</h3>
      <ul class="stack">
        {board.held.map((time) => (
          <li key={time.attempt_id} class="row">
            <span class="grow">
              <PlayerLink id={time.player_id} />
            </span>
            <Time game={tournament.plan.game} time={time} />
            {isAdmin.value && (
              <ActionButton look="small" action={() => call("ClearTime", { id: time.attempt_id })}>
                Let it count
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
      <p class="fine">
        Such a time beats the track's author by a wide margin. {isAdmin.value && "To strike one, open it. "}
        <RuleLink rule="tmnf.review" />
      </p>
    </>
  );
}

function Time({ game, time }: { game: string; time: BoardTime }) {
  return (
    <a class="digits" href={attemptPath(game, time.attempt_id)}>
      {scoreTime(time.time_ms, game)}
    </a>
  );
}
