import { useQuery } from "../api/query";
import { counted } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { Pager, usePaging } from "../ui/paging";
import { Loaded } from "../ui/states";
import { Course } from "./Course";
import { weekName } from "./format";
import { TimeLink } from "./parts";

export function PastWeeks({ game, shown }: { game: string; shown?: string }) {
  const paging = usePaging(game);
  const answer = useQuery("ListPastWeeks", { game, page_size: 5, page_token: paging.token }, [`ladder:${game}:week`]);
  return (
    <section class="card stack" aria-labelledby="past-weeks">
      <h2 id="past-weeks">Past weeks</h2>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <p class="quiet">No week has been played to its end yet.</p>}
            <ul class="list past-weeks">
              {items.map((week) => (
                <li key={week.id}>
                  <div class="row spread">
                    <a href={`/scores/${game}/${week.id}`} aria-current={week.id === shown ? "page" : undefined}>
                      {weekName(week.id)}
                    </a>
                    <span class="fine">
                      <Course of={week} /> · {counted(week.players, "player")}
                    </span>
                  </div>
                  {week.podium.slice(0, 1).map((winner) => (
                    <div key={winner.player_id} class="row spread">
                      <PlayerLink id={winner.player_id} />
                      <TimeLink game={game} id={winner.attempt_id} ms={winner.time_ms} />
                    </div>
                  ))}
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
