import "./payouts.css";
import type { Winner } from "../api/generated";
import { localTime, sats } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { ordinal } from "../tournaments/figures";

/** Who has won what, and who has been paid, as anyone may see it. */
export function Winners({ of }: { of: Winner[] }) {
  return (
    <ul class="payout-winners" aria-label="Winners">
      {of.map(({ player_id, place, sats: amount, paid_ms, self_approved, written_off }) => (
        <li key={player_id}>
          <span class="quiet digits">{ordinal(place)}</span>
          <PlayerLink id={player_id} />
          <div>
            <strong class="digits">{sats(amount)}</strong>
            <p class="fine">
              {paid_ms === null ? (
                written_off ? (
                  "Written off"
                ) : (
                  "Not paid yet"
                )
              ) : (
                <span class="good" title={localTime(paid_ms)}>
                  Paid
                </span>
              )}
            </p>
          </div>
          {self_approved && <p class="fine">Approved by the winner, as the league's only admin.</p>}
        </li>
      ))}
    </ul>
  );
}
