import "./cups.css";
import { myId } from "../account/session";
import { useQuery } from "../api/query";
import { zonedTime } from "../fixtures/wording";
import { PlayerLink } from "../players/PlayerName";
import type { Planned } from "../tournaments/data";
import { OwnAppointment } from "./OwnAppointment";

/** When the open matches of a cup's round are played. */
export function Schedule({ tournament: { id } }: { tournament: Planned }) {
  const { data, refresh } = useQuery("GetCupSchedule", { id }, [`tournament:${id}`, "schedule", "play"]);
  const first = data?.appointments[0];
  if (!data || !first) return null;
  const own = data.appointments.find(({ player_ids }) => player_ids.includes(myId.value ?? ""));
  return (
    <>
      {own && !own.fixed && (
        <OwnAppointment key={own.pairing_id} cupId={id} appointment={own} most={data.max_times} onChange={refresh} />
      )}
      <section class="card stack">
        <h2>Times of round {first.round}</h2>
        <ul class="list cup-times">
          {data.appointments.map(({ pairing_id, player_ids: [one = "", other = ""], start_ms, agreed, fixed }) => (
            <li key={pairing_id}>
              <span class="row grow">
                <PlayerLink id={one} /> <span class="quiet">against</span> <PlayerLink id={other} />
              </span>
              <span>
                <time dateTime={new Date(start_ms).toISOString()}>{zonedTime(start_ms)}</time>{" "}
                <span class="fine">{agreed ? "agreed" : fixed ? "set by the league" : "unless they agree"}</span>
              </span>
            </li>
          ))}
        </ul>
        <p class="fine">The round ends by {zonedTime(first.round_ends_ms)}, and sooner once all are played.</p>
      </section>
    </>
  );
}
