import { useState } from "preact/hooks";
import type { Match } from "../api/generated";
import { call } from "../api/http";
import { useKeys } from "../lib/useKeys";
import { ActionButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import { isPractice, teamMatchOf } from "./kinds";
import type { LiveMatch } from "./liveMatch";

/** Drawing and resigning. */
export function PlayControls({ live, match, seat }: { live: LiveMatch; match: Match; seat: number }) {
  const verb = match.moves.length < 2 && match.kind !== "tournament" && !teamMatchOf(match) ? "Abort" : "Resign";
  // An abort that has meanwhile become a resignation must be asked for again.
  const [asked, setAsked] = useState<string | null>(null);
  useKeys({ Escape: () => setAsked(null) });
  const act = (operation: "Resign" | "OfferDraw" | "DeclineDraw") => async () =>
    live.adopt(await call(operation, { id: match.id }));
  const offeredToMe = match.draw_offer !== null && match.draw_offer !== seat;

  return (
    <>
      {offeredToMe && (
        <div class="banner accent">
          <p role="status">Your opponent offers a draw.</p>
          <div class="button-row">
            <ActionButton look="small primary" action={act("OfferDraw")}>
              Accept draw
            </ActionButton>
            <ActionButton look="small" action={act("DeclineDraw")}>
              Decline
            </ActionButton>
          </div>
        </div>
      )}
      {/* "Keep playing" takes the place of "Resign", so that a double click resigns nothing. */}
      <div class="button-row">
        {asked === verb ? (
          <ActionButton key="confirm" look="danger" action={act("Resign")}>
            Yes, {verb.toLowerCase()}
          </ActionButton>
        ) : isPractice(match) ? (
          <span class="practice-note fine">Counts for nothing</span>
        ) : (
          <ActionButton
            key="draw"
            icon="draw"
            disabled={match.draw_offer !== null || verb === "Abort"}
            action={act("OfferDraw")}
          >
            {match.draw_offer === seat ? "Draw offered" : "Offer draw"}
          </ActionButton>
        )}
        <button type="button" class="button" onClick={() => setAsked(asked === verb ? null : verb)}>
          {asked !== verb && <Icon name={verb === "Abort" ? "close" : "flag"} />}
          {asked === verb ? "Keep playing" : verb}
        </button>
      </div>
    </>
  );
}
