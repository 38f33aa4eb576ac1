import "./clans.css";
import { useEffect } from "preact/hooks";
import { isAdmin, myId } from "../account/session";
import type { Clan, ClanDetail, Season } from "../api/generated";
import { useQuery } from "../api/query";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { ClanFixtures } from "../fixtures/OnClanPage";
import { useNoticesRead } from "../inbox/useNoticesRead";
import { useOpenedSeasons } from "../ladders/SeasonPicker";
import { counted, grouped, localDate } from "../lib/format";
import { Missing } from "../ui/states";
import { Emblem } from "./ClanLink";
import { clans } from "./directory";
import { Joining } from "./Joining";
import { Lineups } from "./Lineups";
import { MemberTools } from "./MemberTools";
import { leads } from "./own";
import { Recruiting } from "./Recruiting";
import { Roster } from "./Roster";

/** What each part of a clan's page is given. */
export interface ClanProps {
  clan: Clan;
  detail: ClanDetail;
  /** The viewer's, if they are in the clan. */
  role: string | undefined;
  onChange(): void;
}

export function ClanPage({ id }: { id: string }) {
  const answer = useQuery("GetClan", { id }, [`clan:${id}`], ["league", "offer"]);
  const clan = answer.data?.clan;
  useEffect(() => {
    if (clan) clans.remember(clan);
  }, [clan]);
  if (answer.problem?.status === 404) return <NotFound what="clan" />;
  if (!answer.data || !clan) return <Missing problem={answer.problem} />;
  const role = answer.data.members.find((member) => member.player_id === myId.value)?.role;
  return <Whole clan={clan} detail={answer.data} role={role} onChange={answer.refresh} />;
}

function Whole(props: ClanProps) {
  const { clan, role } = props;
  useTitle(clan.name);
  useNoticesRead(`/clan/${clan.id}`);
  const season = useOpenedSeasons().data?.[0];
  const standing = clan.disbanded_ms === null;
  return (
    <div class="page">
      <header class={standing ? "clan-head" : "clan-head disbanded"}>
        <Emblem id={clan.id} tag={clan.tag} large />
        <div class="stack">
          <h1>
            <bdi>{clan.name}</bdi>
          </h1>
          {clan.description && <p dir="auto">{clan.description}</p>}
          <p class="fine">
            {standing && `${counted(clan.member_count, "member")} · `}Founded {localDate(clan.founded_ms)} ·{" "}
            <a href="/clans">All clans</a>
            {isAdmin.value && (
              <>
                {" · "}
                <a href={`/admin/clans/${clan.id}`}>Moderate</a>
              </>
            )}
          </p>
        </div>
        {season && <Hashrate clan={clan} season={season} />}
      </header>
      {clan.disbanded_ms !== null && (
        <div class="banner">
          <p>This clan was disbanded on {localDate(clan.disbanded_ms)}. Its results stand.</p>
        </div>
      )}
      {standing && !role && <Joining {...props} />}
      <div class="clan-columns">
        {standing && (
          <div class="stack loose">
            <Roster {...props} />
            {leads(role) && <Recruiting {...props} />}
          </div>
        )}
        <div class="stack loose">
          <ClanFixtures {...props} />
          <Lineups {...props} season={season} />
        </div>
      </div>
      {role && <MemberTools {...props} />}
    </div>
  );
}

function Hashrate({ clan, season }: { clan: Clan; season: Season }) {
  const request = { season: String(season.number), clan_ids: [clan.id] };
  const rows = useQuery("ListHashrates", request, ["season", "hashrate"]).data?.items;
  if (!rows) return null;
  const [row] = rows;
  return (
    <dl class="clan-figures">
      <div>
        <dt class="fine">
          Hashrate in <bdi>{season.name}</bdi>
        </dt>
        <dd>{grouped(row?.hashrate ?? 0)}</dd>
      </div>
      {row && (
        <div>
          <dt class="fine">Position</dt>
          <dd>#{row.position}</dd>
        </div>
      )}
    </dl>
  );
}
