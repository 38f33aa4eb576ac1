import { useState } from "preact/hooks";
import type { Rating } from "../api/generated";
import { useQuery } from "../api/query";
import { describeMode, isOffered } from "../app/league";
import { counted } from "../lib/format";
import { RecordBar } from "../players/RecordBar";
import { Empty, Loaded } from "../ui/states";
import { RatingChart } from "./RatingChart";

const ladderOf = ({ game, mode, kind }: Rating) => `${game} ${mode} ${kind}`;

export function Ratings({ playerId }: { playerId: string }) {
  const answer = useQuery("ListPlayerRatings", { id: playerId }, [`player:${playerId}`, "ratings"]);
  const [chosen, setChosen] = useState("");
  return (
    <section class="card stack" aria-labelledby="ratings">
      <h2 id="ratings">Ratings</h2>
      <Loaded answer={answer}>
        {({ items, starting_rating }) => {
          const ratings = items.filter((each) => isOffered(each.game));
          const shown = ratings.find((each) => ladderOf(each) === chosen) ?? ratings[0];
          if (!shown) {
            return (
              <Empty icon="ladder" title="No rating yet">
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
              <History key={ladderOf(shown)} rating={shown} />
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
      <strong class="digits">
        {rating.rating}
        {rating.provisional && <span class="quiet">?</span>}
      </strong>
      <span class="fine">
        Place {rating.position} · {counted(rating.results, "game")}
      </span>
      <RecordBar rating={rating} />
    </button>
  );
}

function History({ rating: { player_id, game, mode, kind } }: { rating: Rating }) {
  const request = { id: player_id, game, mode, kind, page_size: 200 };
  const answer = useQuery("ListRatingHistory", request, [`player:${player_id}`, "ratings"]);
  return <Loaded answer={answer}>{({ items }) => <RatingChart changes={items.toReversed()} />}</Loaded>;
}
