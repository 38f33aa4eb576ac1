import { RaceBar } from "./RaceBar";
import { useRace } from "./useRace";

/** The bar, for a page that is about something else. So it says nothing while it has nothing to show. */
export function RaceCard({ season }: { season: string }) {
  const race = useRace(season).data;
  if (!race) return null;
  return (
    <section class="card stack" aria-label="Banner Race">
      <div class="row spread">
        <h2>Banner Race</h2>
        <a href={season === "current" ? "/race" : `/race/${season}`}>See the race</a>
      </div>
      <RaceBar race={race} />
    </section>
  );
}
