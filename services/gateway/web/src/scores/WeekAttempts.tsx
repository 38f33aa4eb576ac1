import { useQuery } from "../api/query";
import { Pager, usePaging } from "../ui/paging";
import { Ago } from "../ui/time";
import { watchBoard } from "./games";
import { StatusBadge, TimeLink } from "./parts";

/** A player's attempts in a week, fastest first. Without any, nothing. */
export function WeekAttempts(props: { game: string; week: string; playerId: string; title: string }) {
  const { game, week, playerId, title } = props;
  const paging = usePaging(`${game} ${week} ${playerId}`);
  const request = { game, week, player_id: playerId, page_size: 5, page_token: paging.token };
  const { data } = useQuery("ListWeekAttempts", request, watchBoard(game), ["me", "attempts"]);
  if (!data?.total) return null;
  return (
    <section class="card stack" aria-label={title}>
      <h2>
        {title} <span class="quiet digits">({data.total})</span>
      </h2>
      <ul class="list">
        {data.items.map((each) => (
          <li key={each.id}>
            <TimeLink game={game} id={each.id} ms={each.time_ms} />
            <span class="fine grow">
              <Ago ms={each.finished_ms} />
            </span>
            {each.status !== "beaten" && <StatusBadge attempt={each} />}
          </li>
        ))}
      </ul>
      <Pager paging={paging} next={data.next_page_token} />
    </section>
  );
}
