import { useState } from "preact/hooks";
import type { Evidence, Room } from "../api/generated";
import { useQuery } from "../api/query";
import { localTime } from "../lib/format";
import { nameOf } from "../players/directory";
import { PlayerLink, PlayerName } from "../players/PlayerName";
import { RoomSideName } from "../rooms/names";
import { leaderOf, margin, SIDES } from "../rooms/scores";
import { Dialog } from "../ui/Dialog";
import { Checkbox } from "../ui/forms";
import { Loaded } from "../ui/states";
import { fileSize } from "./evidence";
import { Picture } from "./Picture";
import { Statements } from "./Statements";

/** What each side has reported, claimed, said and shown. */
export function Claims({ room }: { room: Room }) {
  return (
    <div class="claims">
      {SIDES.map((side) => (
        <SideClaims key={side} room={room} side={side} />
      ))}
    </div>
  );
}

function SideClaims({ room, side }: { room: Room; side: number }) {
  const own = <T extends { side: number }>(all: T[]) => all.filter((each) => each.side === side);
  const [reports, statements, evidence] = [own(room.reports), own(room.statements), own(room.evidence)];
  const claim = room.log.findLast((entry) => entry.what === "claim" && entry.side === side);
  return (
    <section class="card stack" aria-labelledby={`claims-${side}`}>
      <h3 id={`claims-${side}`}>
        <RoomSideName room={room} side={side} /> {room.host === side && <span class="badge">Host</span>}
      </h3>
      <p class="row">
        {room.sides[side]?.player_ids.map((id) => (
          <PlayerLink key={id} id={id} href={`/admin/players/${id}`} />
        ))}
      </p>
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
            <Exhibit key={each.id} evidence={each} title={`Picture ${index + 1} from ${nameOf(each.by) ?? "…"}`} />
          ))}
        </ul>
      )}
    </section>
  );
}

/** An `img` cannot send the token, so the bytes are fetched first. */
function Exhibit({ evidence, title }: { evidence: Evidence; title: string }) {
  const answer = useQuery("GetEvidence", { id: evidence.id });
  const [enlarged, setEnlarged] = useState(false);
  const [actualSize, setActualSize] = useState(false);
  return (
    <li>
      <Loaded answer={answer}>
        {(blob) => (
          <>
            <button type="button" class="evidence-thumb" title="Enlarge" onClick={() => setEnlarged(true)}>
              <Picture blob={blob} alt={title} />
            </button>
            {enlarged && (
              <Dialog title={title} onClose={() => setEnlarged(false)}>
                <div class="row spread">
                  <span class="fine">
                    {localTime(evidence.at_ms)} · {fileSize(evidence.size_bytes)}
                  </span>
                  <Checkbox checked={actualSize} onChange={setActualSize}>
                    Actual size
                  </Checkbox>
                </div>
                <div class={actualSize ? "evidence-large actual" : "evidence-large"}>
                  <Picture blob={blob} alt={title} />
                </div>
              </Dialog>
            )}
          </>
        )}
      </Loaded>
    </li>
  );
}
