import { myId } from "../account/session";
import type { TeamMatch } from "../api/generated";
import { useQuery } from "../api/query";
import { sideName } from "../app/league";
import { ClanName } from "../clans/ClanLink";
import { RulingNote } from "../disputes/RulingNote";
import { localTime } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { RuleLink } from "../ui/states";
import { Countdown } from "../ui/time";
import { boardOf, hasEnded, winningSide } from "./teamMatch";

/** Where the match stands, and the viewer's part in it. */
export function Standing({ team }: { team: TeamMatch }) {
  if (hasEnded(team)) return <Result team={team} />;
  return (
    <>
      <p class="team-standing">
        {team.status === "booked" ? (
          <>
            <strong>
              Lineups lock in <Countdown to={team.lock_ms} />
            </strong>
            <span class="quiet">
              A clan without {team.boards} players on {localTime(team.lock_ms)} forfeits.
            </span>
          </>
        ) : team.status === "locked" ? (
          <>
            <strong>
              Starts in <Countdown to={team.start_ms} />
            </strong>
            <span class="quiet">
              {team.pairings.length > 0
                ? "The boards start by themselves."
                : "The lineups are locked and being sorted."}
            </span>
          </>
        ) : (
          <strong>Being played</strong>
        )}
      </p>
      <OwnPart team={team} />
    </>
  );
}

function OwnPart({ team }: { team: TeamMatch }) {
  const me = myId.value ?? "";
  const side = team.sides.findIndex((each) => each.player_ids.includes(me));
  const board = boardOf(team, me);
  if (side < 0) return null;
  const reserved = <RuleLink rule="team.reserved">no other game</RuleLink>;
  if (!board) {
    return (
      <div class="banner accent">
        <p>
          <strong>You are named.</strong> From the lock until the end you can start {reserved}.
        </p>
      </div>
    );
  }
  const over = board.status !== "waiting" && board.status !== "playing";
  return (
    <div class={over ? "banner" : "banner accent"}>
      <p>
        <strong>
          You {over ? "played" : "play"} {sideName(team.game, board.first_mover === side ? 0 : 1)} on board{" "}
          {board.number} against <PlayerName id={board.player_ids[1 - side] ?? ""} />.
        </strong>{" "}
        {board.status === "waiting" && "Keep the league open, and you are taken there as it starts. "}
        {board.status !== "playing" && <>Until the team match ends you can start {reserved}.</>}
      </p>
      {board.status === "playing" && (
        <a class="button primary" href={`/match/${board.match_id}`}>
          Go to your board
        </a>
      )}
    </div>
  );
}

function Result({ team }: { team: TeamMatch }) {
  const earns = team.kind === "rated" && team.status === "finished";
  const effects = useQuery("GetMatchEffects", earns ? { id: team.id } : null, [`match:${team.id}`, "ratings"]).data;
  const winner = winningSide(team);
  const bonus = effects?.hashrates[0];
  return (
    <>
      <p class="team-standing" role="status">
        <strong>
          {winner === null ? (
            { finished: "Drawn", cancelled: "Cancelled" }[team.status] || "Void"
          ) : (
            <>
              <ClanName id={team.clan_ids[winner] ?? ""} /> won{team.reason === "incomplete" && " by forfeit"}
            </>
          )}
        </strong>
        <span class="quiet">{whyEnded(team)}</span>
        {earns && winner !== null && (
          <span class={bonus ? "badge positive" : "quiet"}>
            {effects?.revision !== team.revision
              ? "The result is being recorded…"
              : bonus
                ? `+${bonus.hashrate} bonus Hashrate`
                : "No bonus Hashrate, because no season was running."}
          </span>
        )}
      </p>
      {team.ruling && <RulingNote ruling={team.ruling} />}
    </>
  );
}

function whyEnded({ status, reason, kind, result, revision }: TeamMatch): string {
  if (reason === "agreement") return "Both clans agreed to call it off.";
  if (reason === "ruling") return "An admin voided the match and its boards.";
  if (reason === "incomplete")
    return `${status === "void" ? "Both lineups were" : "The other lineup was"} incomplete at the lock.`;
  const ruled = revision > 1 ? "An admin's ruling on a board changed the result. " : "";
  if (status === "void") return `${ruled}No board counts.`;
  if (kind === "friendly") return `${ruled}A friendly moves no rating and earns no Hashrate.`;
  return `${ruled}Each clan keeps its boards' Hashrate${result === "1/2-1/2" ? ", and nobody gets the bonus" : ""}.`;
}
