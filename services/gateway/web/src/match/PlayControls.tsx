import { useState } from "preact/hooks";
import type { Match } from "../api/generated";
import { call } from "../api/http";
import { findGame } from "../app/league";
import { useKeys } from "../lib/useKeys";
import { ActionButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import { RuleLink } from "../ui/states";
import { isPractice, teamMatchOf, tournamentOf } from "./kinds";
import type { LiveMatch } from "./liveMatch";

const DRAW = {
  theirs: "offers a draw",
  accept: "Accept draw",
  refuse: "Decline",
  own: "Draw offered",
  offer: "Offer draw",
};
/** A survival format has no draws. The same offer is a vote to leave the game to the format's rule. */
const VOTE = {
  theirs: "votes to end the game",
  accept: "Agree",
  refuse: "Play on",
  own: "Voted",
  offer: "Vote to end",
};

/** Drawing and resigning. */
export function PlayControls({ live, match, seat }: { live: LiveMatch; match: Match; seat: number }) {
  const abortable = match.kind !== "tournament" && !teamMatchOf(match) && !tournamentOf(match);
  const realTime = findGame(match.game)?.real_time;
  const verb = match.moves.length < (realTime ? 1 : 2) && abortable ? "Abort" : "Resign";
  const words = match.tournament?.survival ? VOTE : DRAW;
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
          <p role="status">
            Your opponent {words.theirs}. {words === VOTE && <RuleLink rule="vote.end" />}
          </p>
          <div class="button-row">
            <ActionButton look="small primary" action={act("OfferDraw")}>
              {words.accept}
            </ActionButton>
            <ActionButton look="small" action={act("DeclineDraw")}>
              {words.refuse}
            </ActionButton>
          </div>
        </div>
      )}
      {words === VOTE && match.tournament?.vote_refused && match.draw_offer === null && (
        <p class="fine centred">
          A vote to end was refused. If the game is dead, call the director. <RuleLink rule="vote.refused" />
        </p>
      )}
      {/* "Keep playing" takes the place of "Resign", so that a double click resigns nothing. */}
      <div class="button-row">
        {asked === verb ? (
          <ActionButton key="confirm" look="danger" action={act("Resign")}>
            Yes, {verb.toLowerCase()}
          </ActionButton>
        ) : realTime ? (
          <span class="practice-note fine">Counts for the ladder</span>
        ) : isPractice(match) ? (
          <span class="practice-note fine">Counts for nothing</span>
        ) : (
          <ActionButton
            key="draw"
            icon="draw"
            disabled={match.draw_offer !== null || verb === "Abort"}
            action={act("OfferDraw")}
          >
            {match.draw_offer === seat ? words.own : words.offer}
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
