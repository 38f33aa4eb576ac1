import { useEffect, useRef } from "preact/hooks";
import { myId } from "../account/session";
import { goToMatch } from "../activity/activity";
import type { Invite } from "../api/generated";
import { useQuery } from "../api/query";
import { sharedUrl } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { Avatar } from "../players/Avatar";
import { playerById } from "../players/directory";
import { PlayerName } from "../players/PlayerName";
import { InviteOutlook } from "../rated/RatedOutlook";
import { ActionButton } from "../ui/buttons";
import { CopyField } from "../ui/CopyField";
import { QrCode } from "../ui/QrCode";
import { Empty, Explanation, Loaded } from "../ui/states";
import { Countdown } from "../ui/time";
import { acceptInvite, declineInvite, describeInvite, withdrawInvite } from "./actions";

const ENDINGS: Record<string, string> = {
  starting: "The game is starting",
  accepted: "This challenge has been taken",
  declined: "This invite was declined",
  withdrawn: "This challenge was withdrawn",
  lapsed: "This challenge has lapsed",
};

export function InvitePage({ id }: { id: string }) {
  useTitle("Challenge");
  const answer = useQuery("GetInvite", { id }, [`invite:${id}`], ["me", "invites"]);
  useGoingToItsGame(answer.data);
  if (answer.problem?.status === 404) return <NotFound what="challenge" />;
  return (
    <div class="page narrow">
      <div class="card">
        <Loaded answer={answer}>
          {(invite) =>
            invite.status !== "pending" ? (
              <Ended invite={invite} />
            ) : invite.by === myId.value ? (
              <Sent invite={invite} />
            ) : (
              <Received invite={invite} />
            )
          }
        </Loaded>
      </div>
    </div>
  );
}

/** A live game opens on any page. One by correspondence opens only for a sender who has waited here. */
function useGoingToItsGame(invite: Invite | undefined): void {
  const waited = useRef(false);
  waited.current ||= invite?.status === "pending" && invite.by === myId.value;
  const matchId = waited.current && invite?.status === "accepted" && !invite.live ? invite.match_id : null;
  useEffect(() => {
    if (matchId) goToMatch(matchId);
  }, [matchId]);
}

function Terms({ invite }: { invite: Invite }) {
  return (
    <>
      {" "}
      <p class="quiet centred">
        {describeInvite(invite)}
        <br />
        Open for <Countdown to={invite.expires_ms} />
      </p>
      <InviteOutlook invite={invite} />
    </>
  );
}

function Sent({ invite }: { invite: Invite }) {
  const link = sharedUrl(`/invite/${invite.id}`);
  return (
    <div class="stack">
      <h1 class="centred">Waiting for {invite.to ? <PlayerName id={invite.to} /> : "an opponent"}</h1>
      <Terms invite={invite} />
      <QrCode text={link} label="QR code of this challenge" />
      <CopyField label="Link to this challenge" value={link} />
      <p class="fine centred">
        {invite.posted && "It is posted in the lobby too. "}
        {invite.live
          ? "The game starts as soon as it is accepted."
          : "You need not wait here: your inbox will tell you."}
      </p>
      <ActionButton action={() => withdrawInvite(invite)}>Withdraw</ActionButton>
    </div>
  );
}

function Received({ invite }: { invite: Invite }) {
  return (
    <div class="empty">
      <Avatar id={invite.by} player={playerById(invite.by)} large />
      <h1>
        <PlayerName id={invite.by} /> challenges you
      </h1>
      <Terms invite={invite} />
      <ActionButton look="primary large" icon="swords" action={() => acceptInvite(invite)}>
        Accept and play
      </ActionButton>
      {invite.to && <ActionButton action={() => declineInvite(invite)}>Decline</ActionButton>}
    </div>
  );
}

function Ended({ invite }: { invite: Invite }) {
  const isOwnGame = invite.status === "accepted" && invite.by === myId.value;
  const title = isOwnGame ? "Your challenge was accepted" : (ENDINGS[invite.status] ?? "This challenge is closed");
  return (
    <Empty icon="swords" title={title} heading>
      <p>{invite.ended ? <Explanation problem={invite.ended} /> : describeInvite(invite)}</p>
      {invite.status === "accepted" && (
        <a class="button primary" href={`/match/${invite.match_id}`}>
          Go to the game
        </a>
      )}
      <a class="button" href="/">
        Back to the lobby
      </a>
    </Empty>
  );
}
