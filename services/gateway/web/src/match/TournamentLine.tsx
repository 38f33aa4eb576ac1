import "../team-matches/team-line.css";
import { useQuery } from "../api/query";
import { Icon } from "../ui/Icon";

/** The way from a match to its tournament. `next` makes it the thing to do. */
export function TournamentLine({ id, next }: { id: string; next?: boolean }) {
  const name = useQuery("GetTournament", { id }).data?.plan?.name;
  const href = `/tournaments/${id}`;
  return (
    <a class={next ? "team-line next" : "team-line"} href={href}>
      <span class="grow">
        {next ? "Back to the tournament" : "Tournament"} {name && <bdi class="quiet">{name}</bdi>}
      </span>
      <Icon name="forward" />
    </a>
  );
}
