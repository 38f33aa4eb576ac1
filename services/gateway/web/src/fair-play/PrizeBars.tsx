import { useEffect, useState } from "preact/hooks";
import type { Miner, Obstacle, Season } from "../api/generated";
import { call } from "../api/http";
import { useAction } from "../api/useAction";
import { sats } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { Explanation, Missing } from "../ui/states";

const PAGE_SIZE = 200;

async function barredMiners(season: string): Promise<(Obstacle & Pick<Miner, "sats">)[]> {
  const barred = [];
  let page_token = "";
  do {
    const { items, next_page_token } = await call("ListMiners", { season, page_size: PAGE_SIZE, page_token });
    const mined = new Map(items.map((miner) => [miner.player_id, miner.sats]));
    const { obstacles } = await call("VetForPrizes", { player_ids: [...mined.keys()] });
    barred.push(...obstacles.map((each) => ({ ...each, sats: mined.get(each.player_id) ?? 0 })));
    page_token = next_page_token;
  } while (page_token);
  return barred;
}

/** For a season's review: those of its miners who may not win prizes. */
export function PrizeBars({ season: { number, mined_sats } }: { season: Season }) {
  const [barred, setBarred] = useState<Awaited<ReturnType<typeof barredMiners>> | null>(null);
  const action = useAction();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a voided block changes the sums
  useEffect(() => void action.run(async () => setBarred(await barredMiners(String(number)))), [number, mined_sats]);
  if (!barred || action.problem) return <Missing problem={action.problem} />;
  if (barred.length === 0) return <p class="quiet">No miner is barred from prizes.</p>;
  return (
    <section class="stack" aria-labelledby="prize-bars">
      <h3 id="prize-bars">Miners who may not win prizes</h3>
      <ul class="list">
        {barred.map(({ player_id, problem, sats: mined }) => (
          <li key={player_id}>
            <div class="grow">
              <PlayerLink id={player_id} href={`/admin/players/${player_id}`} />
              <p class="fine">{problem && <Explanation problem={problem} />}</p>
            </div>
            <strong class="digits">{sats(mined)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}
