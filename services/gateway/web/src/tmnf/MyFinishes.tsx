import type { Attempt, Finish } from "../api/generated";
import { useQuery } from "../api/query";
import { scoreTime } from "../scores/format";
import { attemptPath } from "../scores/games";
import { StatusBadge } from "../scores/parts";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Explanation, Loaded } from "../ui/states";
import { Ago } from "../ui/time";

export function MyFinishes({ playerId }: { playerId: string }) {
  const paging = usePaging(playerId);
  const answer = useQuery("ListMyFinishes", { page_size: 8, page_token: paging.token }, ["me", "tmnf"]);
  // Only the board knows whether a time is a best one, waits for an admin or was struck.
  const attempts = useQuery(
    "ListWeekAttempts",
    { game: "tmnf", week: "current", player_id: playerId, page_size: 200 },
    ["ladder:tmnf:week", "board"],
    ["me", "attempts"],
  ).data?.items;
  return (
    <section class="card stack" aria-labelledby="my-finishes">
      <h2 id="my-finishes">Your finishes</h2>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 ? (
              <Empty icon="flag" title="No finish yet">
                <p>Those that you drive under a linked login appear here.</p>
              </Empty>
            ) : (
              <ul class="list tmnf-list">
                {items.map((finish) => (
                  <Row key={finish.id} finish={finish} attempt={attempts?.find(({ id }) => id === finish.id)} />
                ))}
              </ul>
            )}
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Row({ finish: { id, time_ms, finished_ms, problem }, attempt }: { finish: Finish; attempt?: Attempt }) {
  return (
    <li>
      <div class="grow">
        <strong class="digits">{scoreTime(time_ms, "tmnf")}</strong>{" "}
        <span class="fine">
          <Ago ms={finished_ms} />
        </span>
        {problem && (
          <p class="fine">
            <Explanation problem={problem} />
          </p>
        )}
      </div>
      {problem ? (
        <span class="badge negative">Did not count</span>
      ) : attempt ? (
        <StatusBadge attempt={attempt} />
      ) : (
        <a href={attemptPath("tmnf", id)}>On its board</a>
      )}
    </li>
  );
}
