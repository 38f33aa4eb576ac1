import "./team-line.css";
import type { Match } from "../api/generated";
import { useQuery } from "../api/query";
import { Emblem } from "../clans/ClanLink";
import { clans } from "../clans/directory";
import { Icon } from "../ui/Icon";
import { teamScore } from "./teamMatch";

/** On a board's own page: the team score, as the way back. */
export function TeamLine({ board }: { board: Match }) {
  const id = board.origin?.id ?? "";
  const team = useQuery("GetTeamMatch", { id }, [`match:${id}`, "team-match"]).data;
  const number = team?.pairings.find((each) => each.match_id === board.id)?.number;
  const [home = "", away = ""] = team?.clan_ids ?? [];
  return (
    <a class="team-line" href={`/team-match/${id}`}>
      <span class="grow">Team match {number && <span class="quiet">Board {number}</span>}</span>
      {team && (
        <>
          <Emblem id={home} tag={clans.get(home)?.tag} />
          <strong class="digits">{teamScore(team)}</strong>
          <Emblem id={away} tag={clans.get(away)?.tag} />
        </>
      )}
      <Icon name="forward" />
    </a>
  );
}
