import { useQuery } from "../api/query";
import { scoreTime, weekName } from "../scores/format";
import { Pager, usePaging } from "../ui/paging";

export function PastTracks() {
  const paging = usePaging();
  const { data } = useQuery("ListTmnfWeeks", { page_size: 6, page_token: paging.token }, ["ladder:tmnf:week", "terms"]);
  // The newest is this week.
  const weeks = data?.items.slice(paging.token ? 0 : 1) ?? [];
  if (!data || (weeks.length === 0 && !paging.token)) return null;
  return (
    <section class="card stack" aria-labelledby="past-tracks">
      <h2 id="past-tracks">Past tracks</h2>
      <ul class="list tmnf-list">
        {weeks.map(({ id, track }) => (
          <li key={id}>
            <div class="grow">
              <bdi>{track?.name}</bdi>
              <p class="fine">Author time {scoreTime(track?.author_time_ms ?? 0, "tmnf")}</p>
            </div>
            <a href={`/scores/tmnf/${id}`}>{weekName(id)}</a>
          </li>
        ))}
      </ul>
      <Pager paging={paging} next={data.next_page_token} />
    </section>
  );
}
