import type { Match } from "../api/generated";
import { useQuery } from "../api/query";
import { describeMode, isOffered, sideName } from "../app/league";
import { capitalised, localDate } from "../lib/format";
import { kindOf } from "../match/kinds";
import { seatOf } from "../match/liveMatch";
import { reasonOf, tournamentsWord, verdictFor } from "../match/outcome";
import { Opposition } from "../match/SideName";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";
import { Ago } from "../ui/time";

const TONES: Record<string, string> = { won: "positive", lost: "negative", playing: "accent" };

const ROOM_ENDINGS: Record<string, string> = {
  agreement: "Agreed by both sides",
  unanswered: "Confirmed by the league",
  "no-show": "No-show",
  unreported: "No result was reported",
  cancelled: "Cancelled",
  declined: "Declined",
  ruling: "Decided by an admin",
};

const roomEnding = ({ reason, ruling, status }: Match) =>
  reason === "ruling" && ruling?.of_tournament ? tournamentsWord(ruling, status) : ROOM_ENDINGS[reason ?? ""];

export function MatchHistory({ playerId }: { playerId: string }) {
  const paging = usePaging();
  const request = { player_id: playerId, page_size: 10, page_token: paging.token };
  const answer = useQuery("ListMatches", request, [`player:${playerId}`, "matches"]);
  return (
    <section class="card stack" aria-labelledby="games">
      <h2 id="games">Games</h2>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => {
          const matches = items.filter((match) => isOffered(match.game));
          return (
            <>
              {matches.length === 0 && <Empty icon="board" title="No games to show" />}
              <ul class="list">
                {matches.map((match) => (
                  <MatchRow key={match.id} match={match} seat={seatOf(match, playerId) ?? 0} />
                ))}
              </ul>
              <Pager paging={paging} next={next_page_token} />
            </>
          );
        }}
      </Loaded>
    </section>
  );
}

function MatchRow({ match, seat }: { match: Match; seat: number }) {
  const verdict = ["scheduled", "disputed"].includes(match.status) ? match.status : verdictFor(match, seat);
  const nameOf = (side: number) => sideName(match.game, side);
  const ending = match.refereed ? verdict !== "playing" && reasonOf(match, nameOf) : roomEnding(match);
  return (
    <li>
      <a class="match-row" href={`/${match.refereed ? "match" : "room"}/${match.id}`}>
        <span class={`badge ${TONES[verdict] ?? ""}`}>{verdict === "scheduled" ? "Agreed" : capitalised(verdict)}</span>
        <span class="grow">
          <strong>
            <Opposition match={match} side={seat} />
          </strong>
          <span class="fine">
            {describeMode(match)}
            {match.sides.length > 2 && match.status === "finished" && ` · Place ${match.sides[seat]?.place}`}
            {match.refereed && match.sides.length === 2 && ` · as ${nameOf(seat)}`}
            {` · ${kindOf(match)}`}
            {ending && ` · ${ending}`}
          </span>
        </span>
        <span class="fine match-age">
          {match.status === "scheduled" ? (
            localDate(match.started_ms)
          ) : (
            <Ago ms={match.finished_ms ?? match.started_ms} />
          )}
        </span>
      </a>
    </li>
  );
}
