import { useState } from "preact/hooks";
import type { Rating } from "../api/generated";
import { useQuery } from "../api/query";
import { describeMode, isOffered, isPermanent } from "../app/league";
import { ladderPath } from "../ladders/address";
import { RankBadge } from "../ladders/RankBadge";
import { SeasonPicker, useOpenedSeasons } from "../ladders/SeasonPicker";
import { counted } from "../lib/format";
import { RecordBar } from "../players/RecordBar";
import { Empty, Loaded } from "../ui/states";
import { RatingChart } from "./RatingChart";

const ladderOf = ({ game, mode, kind }: Rating) => `${game} ${mode} ${kind}`;

export function Ratings({ playerId }: { playerId: string }) {
  const seasons = useOpenedSeasons().data ?? [];
  const [picked, setPicked] = useState<number>();
  const answer = useQuery(
    "ListPlayerRatings",
    { id: playerId, season: picked },
    [`player:${playerId}`, "ratings"],
    ["season", "season"],
  );
  const season = picked ?? answer.data?.season;
  const [chosen, setChosen] = useState("");
  return (
    <section class="card stack" aria-labelledby="ratings">
      <div class="row spread">
        <h2 id="ratings">Ratings</h2>
        {season && seasons.length > 0 ? <SeasonPicker seasons={seasons} value={season} onChange={setPicked} /> : null}
      </div>
      <Loaded answer={answer}>
        {({ items, starting_rating }) => {
          const ratings = items.filter((each) => isOffered(each.game)).toSorted((a, b) => b.season - a.season);
          const shown = ratings.find((each) => ladderOf(each) === chosen) ?? ratings[0];
          if (!shown) {
            return (
              <Empty icon="ladder" title={picked ? `No rating in season ${picked}` : "No rating yet"}>
                <p>Everyone starts at {starting_rating}. The first finished game moves it.</p>
              </Empty>
            );
          }
          return (
            <>
              <div class="rating-cards">
                {ratings.map((each) => (
                  <RatingCard
                    key={ladderOf(each)}
                    rating={each}
                    shown={each === shown}
                    onShow={() => setChosen(ladderOf(each))}
                  />
                ))}
              </div>
              <History key={`${ladderOf(shown)} ${shown.season}`} rating={shown} />
              <a class="fine" href={ladderPath(shown, shown.season)}>
                See this ladder
              </a>
            </>
          );
        }}
      </Loaded>
    </section>
  );
}

function RatingCard({ rating, shown, onShow }: { rating: Rating; shown: boolean; onShow(): void }) {
  return (
    <button type="button" class="rating-card" aria-pressed={shown} onClick={onShow}>
      <span class="fine">{describeMode(rating)}</span>
      <span class={rating.season ? "fine good" : "fine"}>
        {rating.season ? `Rated · Season ${rating.season}` : isPermanent(rating.game) ? "Permanent" : "Casual"}
      </span>
      <span class="row spread">
        {" "}
        <strong class="digits">
          {rating.rating}
          {rating.provisional && <span class="quiet">?</span>}
        </strong>
        {rating.rank && <RankBadge rank={rating.rank} />}
      </span>
      <span class="fine">
        Place {rating.position} · {counted(rating.results, "game")}
      </span>
      <RecordBar rating={rating} />
    </button>
  );
}

function History({ rating: { player_id, game, mode, kind, season } }: { rating: Rating }) {
  const request = { id: player_id, game, mode, kind, season, page_size: 200 };
  const answer = useQuery("ListRatingHistory", request, [`player:${player_id}`, "ratings"]);
  return <Loaded answer={answer}>{({ items }) => <RatingChart changes={items.toReversed()} />}</Loaded>;
}
