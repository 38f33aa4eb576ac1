import "./team-match.css";
import { isAdmin, myId } from "../account/session";
import type { TeamMatch } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { describeMode } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { ClanName, Emblem } from "../clans/ClanLink";
import { clans } from "../clans/directory";
import { leads, useOwnClan } from "../clans/own";
import { saveFile } from "../lib/download";
import { capitalised, localTime } from "../lib/format";
import { ActionButton } from "../ui/buttons";
import { Missing, RuleLink } from "../ui/states";
import { Boards } from "./Boards";
import { CancelButton, CancelOffer } from "./Cancelling";
import { Lineups } from "./Lineups";
import { Standing } from "./Standing";
import { TeamChats } from "./TeamChats";
import { hasEnded, hasScore, teamScore, winningSide } from "./teamMatch";
import { Voiding } from "./Voiding";

export function TeamMatchPage({ id }: { id: string }) {
  const answer = useQuery("GetTeamMatch", { id }, [`match:${id}`, "team-match"]);
  const own = useOwnClan().data;
  const team = answer.data;
  useTitle("Team match");
  if (answer.problem?.status === 404) return <NotFound what="team match" />;
  if (!team) {
    return (
      <div class="page narrow">
        <Missing problem={answer.problem} />
      </div>
    );
  }
  const ledSide = leads(own?.role ?? undefined) ? team.clan_ids.indexOf(own?.clan?.id ?? "") : -1;
  const captain = team.status === "booked" && ledSide >= 0 ? { team, side: ledSide, onChange: answer.set } : null;
  const saveCalendar = async () => saveFile("team-match.ics", await call("ExportTeamMatchCalendar", { id }));
  return (
    <div class="page team-match">
      <header class="card stack">
        <h1>
          Team match{" "}
          <span class="quiet">
            {describeMode(team)} · {capitalised(team.kind)} · {team.boards} boards
          </span>{" "}
          <span class="quiet">{localTime(team.start_ms)}</span>
        </h1>
        <Scoreboard team={team} />
        <Standing team={team} />
        {captain && <CancelOffer {...captain} />}
      </header>
      {team.pairings.length > 0 ? (
        <Boards team={team} />
      ) : (
        <Lineups team={team} ledSide={captain?.side} onChange={answer.set} />
      )}
      {myId.value && <TeamChats team={team} me={myId.value} />}
      <div class="row">
        {!hasEnded(team) && team.status !== "playing" && (
          <ActionButton look="small" icon="download" action={saveCalendar}>
            Add to calendar
          </ActionButton>
        )}
        {captain && team.cancel_offer === null && <CancelButton {...captain} />}
        {isAdmin.value && !["playing", "cancelled"].includes(team.status) && !team.ruling && (
          <Voiding team={team} onChange={answer.set} />
        )}
        <span class="fine">
          <RuleLink rule="team.format">How team matches work</RuleLink>
        </span>
      </div>
    </div>
  );
}

function Scoreboard({ team }: { team: TeamMatch }) {
  const clan = (side: number) => {
    const id = team.clan_ids[side] ?? "";
    return (
      <a class={winningSide(team) === side ? "team-clan won" : "team-clan"} href={`/clan/${id}`}>
        <Emblem id={id} tag={clans.get(id)?.tag} large />
        <ClanName id={id} />
      </a>
    );
  };
  return (
    <div class="team-scoreboard">
      {clan(0)}
      <p class="team-score digits" role="status" aria-label="Team score">
        {hasScore(team) ? teamScore(team) : <span class="quiet">v</span>}
      </p>
      {clan(1)}
    </div>
  );
}
