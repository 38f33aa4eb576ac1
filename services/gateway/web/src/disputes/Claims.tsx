import { useId } from "preact/hooks";
import type { Evidence, Room } from "../api/generated";
import { useQuery } from "../api/query";
import { localTime } from "../lib/format";
import { nameOf } from "../players/directory";
import { PlayerLink, PlayerName } from "../players/PlayerName";
import { RoomSideName } from "../rooms/names";
import { leaderOf, margin, SIDES } from "../rooms/scores";
import { Statements } from "./Statements";
import { Thumbnail } from "./Thumbnail";

interface ClaimsProps {
  room: Room;
  /** The tournament at whose desk it is read, by a director who need not be an admin. */
  desk?: string;
}

/** What each side has reported, claimed, said and shown. */
export function Claims({ room, desk }: ClaimsProps) {
  return (
    <div class="claims">
      {SIDES.map((side) => (
        <SideClaims key={side} room={room} desk={desk} side={side} />
      ))}
    </div>
  );
}

function SideClaims({ room, desk, side }: ClaimsProps & { side: number }) {
  const own = <T extends { side: number }>(all: T[]) => all.filter((each) => each.side === side);
  const [reports, statements, evidence] = [own(room.reports), own(room.statements), own(room.evidence)];
  const players = (room.sides[side]?.player_ids ?? []).map((id) => (
    <PlayerLink key={id} id={id} href={desk ? undefined : `/admin/players/${id}`} />
  ));
  const headingId = useId();
  const claim = room.log.findLast((entry) => entry.what === "claim" && entry.side === side);
  return (
    <section class="card stack" aria-labelledby={headingId}>
      <h3 id={headingId} class="row">
        {players.length === 1 ? players : <RoomSideName room={room} side={side} />}{" "}
        {room.host === side && <span class="badge">Host</span>}
      </h3>
      {players.length > 1 && <p class="row">{players}</p>}
      {claim && (
        <p class="statement">
          <strong>Claimed a no-show</strong>
          <span class="fine">{localTime(claim.at_ms)}</span>
        </p>
      )}
      {reports.map(({ number, by, score, at_ms, ruled_false }) => (
        <p key={number} class="statement">
          <strong>
            Reported that <RoomSideName room={room} side={leaderOf(score)} /> won{margin(room, score)}
          </strong>
          <span class="fine">
            <PlayerName id={by} />, {localTime(at_ms)}
            {ruled_false ? " · ruled false" : number !== reports.at(-1)?.number && " · since corrected"}
          </span>
        </p>
      ))}
      <Statements statements={statements} />
      {statements.length === 0 && <p class="quiet">Has given no account.</p>}
      {evidence.length === 0 ? (
        <p class="quiet">Has handed in no evidence.</p>
      ) : (
        <ul class="evidence" aria-label="Evidence">
          {evidence.map((each, index) => (
            <Exhibit
              key={each.id}
              evidence={each}
              desk={desk}
              title={`Picture ${index + 1} from ${nameOf(each.by) ?? "…"}`}
            />
          ))}
        </ul>
      )}
    </section>
  );
}

/** An `img` cannot send the token, so the bytes are fetched first. */
function Exhibit({ evidence, desk, title }: { evidence: Evidence; desk?: string; title: string }) {
  const asAdmin = useQuery("GetEvidence", desk ? null : { id: evidence.id });
  const asDirector = useQuery("GetDeskEvidence", desk ? { id: desk, evidence_id: evidence.id } : null);
  const answer = desk ? asDirector : asAdmin;
  return <Thumbnail answer={answer} file={evidence} title={title} />;
}
