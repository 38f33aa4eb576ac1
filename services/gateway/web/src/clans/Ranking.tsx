import { useState } from "preact/hooks";
import { useQuery } from "../api/query";
import { SeasonPicker, useOpenedSeasons } from "../ladders/SeasonPicker";
import { grouped } from "../lib/format";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, Missing, RuleLink } from "../ui/states";
import { ClanLink } from "./ClanLink";

export function Ranking() {
  const { data: seasons, problem } = useOpenedSeasons();
  const [picked, setPicked] = useState<number>();
  const season = picked ?? seasons?.[0]?.number;
  return (
    <section class="card stack" aria-labelledby="clan-ranking">
      <div class="row spread">
        <h2 id="clan-ranking">Hashrate ranking</h2>
        {seasons && season && <SeasonPicker seasons={seasons} value={season} onChange={setPicked} />}
      </div>
      {!seasons && <Missing problem={problem} />}
      {seasons?.length === 0 && <Empty icon="clock" title="The ranking begins with the first season" />}
      {season && <Hashrates key={season} season={String(season)} />}
      <p class="fine centred">
        Every rated result of its players earns a clan Hashrate. <RuleLink rule="clan.hashrate">How much</RuleLink>
      </p>
    </section>
  );
}

function Hashrates({ season }: { season: string }) {
  const paging = usePaging();
  const answer = useQuery("ListHashrates", { season, page_size: 15, page_token: paging.token }, ["season", "hashrate"]);
  return (
    <Loaded answer={answer}>
      {({ items, next_page_token }) => (
        <>
          {items.length === 0 && <Empty icon="ladder" title="No clan has Hashrate in this season" />}
          <ol class="list clan-ranking">
            {items.map(({ clan_id, hashrate, position }) => (
              <li key={clan_id}>
                <span class="clan-position digits">{position}</span>
                <div class="grow">
                  <ClanLink id={clan_id} />
                  <div class="clan-bar" style={{ width: `${(100 * hashrate) / (items[0]?.hashrate || 1)}%` }} />
                </div>
                <strong class="digits">{grouped(hashrate)}</strong>
              </li>
            ))}
          </ol>
          <Pager paging={paging} next={next_page_token} />
        </>
      )}
    </Loaded>
  );
}
