import { myId } from "../account/session";
import type { Season } from "../api/generated";
import { useMyCareer } from "../profile/useCareer";
import { hasSats } from "../season/seasons";
import { useOwnTrust } from "../trust/useOwnTrust";
import { Meter } from "../ui/Meter";
import { Step } from "../ui/Step";

/** Whoever has so many rated results knows the way, and need not be shown it in each new season. */
const KNOWING_RESULTS = 10;

/** For guests and newcomers: what there is to win, and the next step towards it. */
export function FirstBlock({ season }: { season: Season }) {
  const career = useMyCareer().data;
  const isNew = career?.blocks === 0 && career.block_height < KNOWING_RESULTS;
  const trust = useOwnTrust(isNew).data;
  if (season.status !== "running" || !hasSats(season) || (myId.value && !trust)) return null;
  const trusted = trust?.trusted ?? false;
  return (
    <section class="card stack first-block" aria-labelledby="first-block">
      <h2 id="first-block">Mine your first block</h2>
      <ol class="numbered-steps">
        <Step title="Become Trusted" state={trusted ? "done" : "due"}>
          {!trusted && <p class="fine">Play casual games against the league's members, win or lose.</p>}
          {trust && !trusted && (
            <>
              <Meter part={trust.rank} whole={trust.needed} />
              <p class="fine">
                {trust.rank} of {trust.needed} points · <a href="/trust">Find a member to play</a>
              </p>
            </>
          )}
        </Step>
        <Step title="Win a rated game" state={trusted ? "due" : "later"}>
          <p class="fine">
            {trusted
              ? "Choose a game, then Rated, to see what a win mines."
              : "The win mines a block, which is worth sats."}
          </p>
        </Step>
        <Step title="Get paid over Lightning" state="later">
          <p class="fine">
            After the season, to {trust ? <a href="/winnings">your own address</a> : "your own address"}.
          </p>
        </Step>
      </ol>
    </section>
  );
}
