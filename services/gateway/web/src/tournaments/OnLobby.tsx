import { useQuery } from "../api/query";
import { TournamentRow } from "./TournamentRow";

const MOST_SHOWN = 3;

/** The next to start, and one that is running. Nothing while there are none. */
export function TournamentsCard() {
  const running = useQuery("ListTournaments", { when: "running", page_size: 1 }, ["tournaments"]).data?.items ?? [];
  const upcoming = useQuery("ListTournaments", { when: "upcoming", page_size: MOST_SHOWN }, ["tournaments"]).data
    ?.items;
  // One that has just been drawn can be in both answers.
  const shown = [...running, ...(upcoming ?? []).filter(({ id }) => id !== running[0]?.id)].slice(0, MOST_SHOWN);
  if (shown.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby="lobby-tournaments">
      <div class="row spread">
        <h2 id="lobby-tournaments">Tournaments</h2>
        <a class="fine" href="/tournaments">
          All tournaments
        </a>
      </div>
      <ul class="list">
        {shown.map((tournament) => (
          <TournamentRow key={tournament.id} tournament={tournament} brief />
        ))}
      </ul>
    </section>
  );
}
