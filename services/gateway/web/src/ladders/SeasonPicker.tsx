import "./season-picker.css";
import type { Season } from "../api/generated";
import { type Answer, useQuery } from "../api/query";

/** The seasons that have opened, latest first. */
export function useOpenedSeasons(): Pick<Answer<Season[]>, "data" | "problem"> {
  const { data, problem } = useQuery("ListSeasons", { page_size: 200 }, ["season", "season"]);
  return { data: data?.items.filter((season) => season.status !== "planned"), problem };
}

export function SeasonPicker(props: { seasons: Season[]; value: number; onChange(season: number): void }) {
  return (
    <select
      class="input season-picker"
      aria-label="Season"
      value={props.value}
      onChange={(event) => props.onChange(Number(event.currentTarget.value))}
    >
      {props.seasons.map(({ number, name }) => (
        <option key={number} value={number}>
          {name === `Season ${number}` ? name : `Season ${number} · ${name}`}
        </option>
      ))}
    </select>
  );
}
