import type { WeeklyPost } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { Pager, usePaging } from "../ui/paging";
import { Loaded } from "../ui/states";
import { Confirm } from "./Confirm";

const STATES: Record<string, [label: string, tone: string]> = {
  waiting: ["Waiting", ""],
  sending: ["Sending", ""],
  sent: ["Sent", "positive"],
  refused: ["Refused", "negative"],
  unconfirmed: ["Unconfirmed", "accent"],
};

export function WeeklyPosts() {
  const paging = usePaging();
  const request = { page_size: 6, page_token: paging.token };
  const answer = useQuery("ListWeeklyPosts", request, ["season", "posts", "season"]);
  return (
    <section class="card stack" aria-label="Weekly posts">
      <h2>Weekly posts</h2>
      <Loaded answer={answer}>
        {({ items, next_page_token, configured }) => (
          <>
            {!configured ? (
              <p class="quiet">
                Nothing is posted to Discord until the league's operator sets <code>rating.discord_webhook</code>.
              </p>
            ) : (
              items.length === 0 && <p class="quiet">The first goes to Discord when a race week ends.</p>
            )}
            <ul class="list desk-list">
              {items.map((post) => (
                <Post key={`${post.season} ${post.week}`} post={post} onResent={answer.refresh} />
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Post({ post: { season, week, status, detail }, onResent }: { post: WeeklyPost; onResent(): void }) {
  const [label, tone] = STATES[status] ?? [status, ""];
  return (
    <li>
      <div class="grow">
        <p>
          Season {season}, week {week} <span class={`badge ${tone}`}>{label}</span>
        </p>
        {status !== "sent" && detail && <p class="fine">{detail}</p>}
      </div>
      {(status === "refused" || status === "unconfirmed") && (
        <Confirm
          deed="Send again"
          label={`Send again week ${week} of season ${season}`}
          title={`Send week ${week} again?`}
          look="small"
          action={(reason) => call("ResendWeeklyPost", { season: String(season), week, reason }).then(onResent)}
          done="The post is on its way."
        >
          {status === "refused"
            ? "Discord refused it, and will again unless the cause has been put right."
            : "Discord may have taken it after all. Look in the channel first, or it could appear twice."}
        </Confirm>
      )}
    </li>
  );
}
