import { useQuery } from "../api/query";
import { Pager, usePaging } from "../ui/paging";
import { Explanation, Loaded } from "../ui/states";
import { Ago } from "../ui/time";
import { runTime } from "./ticks";

export function RunStatus({ status }: { status: string }) {
  if (status === "verified") return <span class="badge positive">Verified</span>;
  return status === "rejected" ? <span class="badge negative">Rejected</span> : <span class="badge">Pending</span>;
}

export function MyRuns() {
  const paging = usePaging();
  const answer = useQuery("ListMyRuns", { page_size: 5, page_token: paging.token }, ["me", "runs"]);
  return (
    <section class="card stack" aria-label="Your ranked runs">
      <h2>Your ranked runs</h2>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <p class="quiet">None yet. Your first puts you on the board.</p>}
            <ul class="list blockfill-runs">
              {items.map(({ id, status, time_ms, submitted_ms, problem }) => (
                <li key={id}>
                  <strong class="digits">
                    {problem ? runTime(time_ms) : <a href={`/blockfill/run/${id}`}>{runTime(time_ms)}</a>}
                  </strong>
                  <span class="fine grow">
                    <Ago ms={submitted_ms} />
                  </span>
                  <RunStatus status={status} />
                  {problem && (
                    <p class="fine">
                      <Explanation problem={problem} />
                    </p>
                  )}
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
