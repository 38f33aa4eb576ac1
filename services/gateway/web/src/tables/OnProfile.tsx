import type { Player } from "../api/generated";
import { useQuery } from "../api/query";
import { gameName, isOffered } from "../app/league";
import { counted, sats } from "../lib/format";
import { GamePicture } from "../previews/GamePicture";
import { RuleLink } from "../ui/states";

/** Nothing for a player who has finished no such game. */
export function LootOnProfile({ player }: { player: Player }) {
  const items = useQuery("ListLoot", { id: player.id }, [`player:${player.id}`, "ratings"]).data?.items ?? [];
  return items
    .filter(({ game }) => isOffered(game))
    .map(({ game, loot_sats, matches, season_points }) => (
      <section key={game} class="card row" aria-label={gameName(game)}>
        <GamePicture game={game} />
        <div class="grow">
          <h2>
            <a href={`/${game}`}>{gameName(game)}</a>
          </h2>
          <p>
            <strong>{sats(loot_sats)} looted</strong> in {counted(matches, "game")}
            {season_points > 0 && ` · ${counted(season_points, "season point")}`}
          </p>
          <p class="fine">
            These sats are game points, and no money. <RuleLink rule="hyper.loot" />
          </p>
        </div>
      </section>
    ));
}
