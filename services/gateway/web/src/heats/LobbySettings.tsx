import { useQuery } from "../api/query";
import type { Planned } from "../tournaments/data";
import { duration } from "../tournaments/times";
import { Loaded, RuleLink } from "../ui/states";

export function LobbySettings({ tournament: { id, plan } }: { tournament: Planned }) {
  const answer = useQuery("GetLobbies", { id }, [`tournament:${id}`, "tournament", "play"]);
  return (
    <section class="card stack" aria-label="Lobby settings">
      <h2>Lobby settings</h2>
      <Loaded answer={answer}>
        {({ settings, lobbies, report_ms }) => (
          <>
            <dl class="tournament-terms">
              {settings.map(({ name, value }) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
              <div>
                <dt>Map size</dt>
                <dd>
                  {[...new Map(lobbies.map(({ seeds, map_size }) => [seeds.length, map_size]))]
                    .map(([players, size]) => `${size} for ${players} players`)
                    .join(", ") || <RuleLink rule="lobby.map-size">By the number of players</RuleLink>}
                </dd>
              </div>
            </dl>
            <p class="fine">
              Everyone starts alone, and may make and break alliances.{" "}
              {!plan.directed &&
                `Any one player reports the places, within ${duration(report_ms)} after the time limit. `}
              <RuleLink rule="lobby.settings" />
            </p>
          </>
        )}
      </Loaded>
    </section>
  );
}
