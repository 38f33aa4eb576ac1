import { SignedInOnly } from "../account/SignedInOnly";
import { myId } from "../account/session";
import type { TrustRank } from "../api/generated";
import { useQuery } from "../api/query";
import { useTitle } from "../app/useTitle";
import { openChallenge } from "../invites/actions";
import { counted } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Pager, usePaging } from "../ui/paging";
import { Loaded, RuleLink } from "../ui/states";
import { Breakdown } from "./Breakdown";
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
  return (
    <>
      <h1>Trust and opponents</h1>
      <section class="card stack" aria-labelledby="rank">
        <h2 id="rank">Your trust rank</h2>
        <Loaded answer={answer}>{(trust) => <Breakdown trust={trust} />}</Loaded>
        <p class="fine">
          Rated play needs a Trusted account. Only you and the admins see the number. <RuleLink rule="trust.sources" />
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
        {way("members_listed", "List as your opponents, and be listed back by,")}
        <li>Ask an admin to make you a member, or for an invitation link</li>
      </ul>
      {inReach && <MembersToMeet played={source("members_played")?.player_ids ?? []} />}
    </section>
  );
}

function MembersToMeet({ played }: { played: string[] }) {
  const paging = usePaging();
  const request = { member: true, page_size: 8, page_token: paging.token };
  const answer = useQuery("ListPlayers", request, ["league", "members"]);
  return (
    <>
      <h3>Members</h3>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <p class="quiet">The league has no members yet.</p>}
            <ul class="list">
              {items.map((player) => (
                <li key={player.id}>
                  <div class="row grow">
                    <PlayerLink id={player.id} player={player} />
                    {player.online && <span class="badge positive">Online</span>}
                    {played.includes(player.id) && <span class="badge">Played</span>}
                  </div>
                  {player.id !== myId.value && (
                    <ActionButton
                      look="small"
                      label={`Invite ${player.name}`}
                      action={() => openChallenge({ to: player.id, kind: "casual" })}
                    >
                      Invite
                    </ActionButton>
                  )}
                </li>
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </>
  );
}
