import { myId } from "../account/session";
import type { Season } from "../api/generated";
import { useQuery } from "../api/query";
import { grouped } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";

export function Miners({ season }: { season: Season }) {
  const paging = usePaging();
  const request = { season: String(season.number), page_size: 10, page_token: paging.token };
  const answer = useQuery("ListMiners", request, ["season", "blocks"]);
  const title = answer.data?.final ? "Final totals" : "Miners";
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      <Loaded answer={answer}>
        {({ items, next_page_token, final }) =>
          items.length === 0 && !paging.token ? (
            <Empty icon="block" title={season.status === "running" ? "Nobody has mined yet" : "No block stands"} />
          ) : (
            <>
              <table class="table season-ranking">
                <thead>
                  <tr>
                    <th>#</th>
                    <th>Player</th>
                    <th class="number">Blocks</th>
                    <th class="number">Sats</th>
                  </tr>
                </thead>
                <tbody>
                  {items.map((miner) => (
                    <tr key={miner.player_id} aria-current={miner.player_id === myId.value || undefined}>
                      <td class="quiet digits">{miner.position}</td>
                      <td>
                        <PlayerLink id={miner.player_id} />
                      </td>
                      <td class="number">{grouped(miner.blocks)}</td>
                      <td class="number">{grouped(miner.sats)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
              <Pager paging={paging} next={next_page_token} />
              {!final && <p class="fine">Rewards are paid once, after the season review.</p>}
            </>
          )
        }
      </Loaded>
    </section>
  );
}
