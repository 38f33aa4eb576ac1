import { Icon } from "../ui/Icon";
import { type Planned, useEntries } from "./data";
import { EntryLink } from "./EntryName";
import { ordinal } from "./figures";

/** A place that more entries share is left to the standings. */
const MOST_SHARING = 2;

export function Podium({ tournament: { id, champions } }: { tournament: Planned }) {
  const entries = useEntries(id).data?.items ?? [];
  const inPlace = (place: number) => entries.filter((each) => each.place === place && each.status !== "disqualified");
  const next = [2, 3].filter((place) => inPlace(place).length > 0 && inPlace(place).length <= MOST_SHARING);
  return (
    <div class="champions">
      <Icon name="trophy" />
      <section class="grow" aria-labelledby="champions">
        <h2 id="champions">{champions.length > 1 ? "Champions" : "Champion"}</h2>
        <div class="row">
          {champions.map((entry) => (
            <EntryLink key={entry.id} entry={entry} />
          ))}
        </div>
      </section>
      {next.length > 0 && (
        <ul aria-label="Runners-up">
          {next.flatMap((place) =>
            inPlace(place).map((entry) => (
              <li key={entry.id}>
                <span class="fine digits">{ordinal(place)}</span> <EntryLink entry={entry} />
              </li>
            )),
          )}
        </ul>
      )}
    </div>
  );
}
