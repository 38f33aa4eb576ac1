import type { Player, TournamentEntry } from "../api/generated";
import { useQuery } from "../api/query";
import { Pager, usePaging } from "../ui/paging";
import { ordinal } from "./figures";
import { TournamentRow } from "./TournamentRow";

const PAGE_SIZE = 5;

/** Nothing for a player who has entered none. */
export function TournamentsOnProfile({ player }: { player: Player }) {
  const paging = usePaging();
  const of = { player_id: player.id, page_size: PAGE_SIZE };
  const running = useQuery("ListTournaments", { ...of, when: "running" }, ["tournaments"]).data?.items ?? [];
  const upcoming = useQuery("ListTournaments", { ...of, when: "upcoming" }, ["tournaments"]).data?.items ?? [];
  const past = useQuery("ListTournaments", { ...of, when: "past", page_token: paging.token }, ["tournaments"]).data;
  const all = [...(paging.token ? [] : [...upcoming, ...running]), ...(past?.items ?? [])];
  if (all.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby="profile-tournaments">
      <h2 id="profile-tournaments">Tournaments</h2>
      <ul class="list">
        {[...new Map(all.map((each) => [each.id, each])).values()].map((tournament) => (
          <TournamentRow key={tournament.id} tournament={tournament}>
            {tournament.status === "finished" ? <Place entry={tournament.player_entry} /> : undefined}
          </TournamentRow>
        ))}
      </ul>
      <Pager paging={paging} next={past?.next_page_token ?? ""} />
    </section>
  );
}

function Place({ entry }: { entry: TournamentEntry | null }) {
  if (entry?.status === "disqualified") return <span class="badge negative">Disqualified</span>;
  if (!entry?.place) return <span class="badge">Did not play</span>;
  return <span class={entry.place <= 3 ? "badge accent" : "badge"}>{ordinal(entry.place)} place</span>;
}
