import "./ruling.css";
import type { Ruling } from "../api/generated";
import { localTime } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { RuleLink } from "../ui/states";

/** An admin's or a director's decision, as everyone sees it on the match. */
export function RulingNote({ ruling: { by, decision, own, at_ms, of_tournament } }: { ruling: Ruling }) {
  return (
    <figure class="ruling-note">
      <figcaption class="fine">
        Decided by {by ? <PlayerName id={by} /> : "the league"} on {localTime(at_ms)}
      </figcaption>
      {decision && <blockquote dir="auto">{decision}</blockquote>}
      {own && (
        <p class="fine">
          This {of_tournament ? "director" : "admin"} ruled on their own match, because the league had no other.{" "}
          <RuleLink rule="fair.no-self-dealing" />
        </p>
      )}
    </figure>
  );
}
