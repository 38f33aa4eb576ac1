import { SignedInOnly } from "../account/SignedInOnly";
import type { TrustRank } from "../api/generated";
import { useTitle } from "../app/useTitle";
import { useNoticesRead } from "../inbox/useNoticesRead";
import { counted } from "../lib/format";
import { preferredKind } from "../rated/kind";
import { Loaded, RuleLink } from "../ui/states";
import { Breakdown } from "./Breakdown";
import { MembersToMeet } from "./MembersToMeet";
import { Opponents, WaitingOpponents } from "./Opponents";
import { useOwnTrust } from "./useOwnTrust";

export function TrustPage() {
  useTitle("Trust and opponents");
  return (
    <div class="page medium">
      <SignedInOnly title="Sign in to see your trust rank">{() => <OwnTrust />}</SignedInOnly>
    </div>
  );
}

function OwnTrust() {
  const answer = useOwnTrust();
  useNoticesRead("/trust");
  return (
    <>
      <h1>Trust and opponents</h1>
      <section class="card stack" aria-labelledby="rank">
        <h2 id="rank">Your trust rank</h2>
        <Loaded answer={answer}>{(trust) => <Breakdown trust={trust} />}</Loaded>
        {answer.data?.trusted && (
          <div class="banner positive">
            <p>Rated games are open to you.</p>
            <a class="button small primary" href="/" onClick={() => (preferredKind.value = "rated")}>
              Find a rated game
            </a>
          </div>
        )}
        <p class="fine">
          Rated games move the season's ladders and mine its sats, so they need a Trusted account: a fresh key must not
          be able to farm them. Only you and the admins see the number. <RuleLink rule="trust.sources" />
        </p>
      </section>
      <WaitingOpponents />
      {answer.data && !answer.data.trusted && <WaysUp trust={answer.data} />}
      <Opponents />
    </>
  );
}

function WaysUp({ trust }: { trust: TrustRank }) {
  const source = (kind: string) => trust.sources.find((each) => each.kind === kind);
  const reports = source("reports");
  const inReach = trust.most + (reports ? reports.count * reports.points_each : 0) >= trust.needed;
  const missing = trust.needed - trust.rank;
  function way(kind: string, wording: string) {
    const each = source(kind)?.points_each;
    return inReach && each ? <li>{`${wording} ${counted(Math.ceil(missing / each), "more member")}`}</li> : null;
  }
  return (
    <section class="card stack" aria-labelledby="ways">
      <h2 id="ways">{counted(missing, "point")} to go</h2>
      <p class="quiet">Any one of these gets you there, and points from different ways add up.</p>
      <ul class="list">
        {way("members_played", "Play a casual match to its end with")}
        {way("members_listed", "Add each other as opponents with")}
        <li>Ask an admin to make you a member, or for an invitation link</li>
      </ul>
      {inReach && <MembersToMeet played={source("members_played")?.player_ids ?? []} />}
    </section>
  );
}
