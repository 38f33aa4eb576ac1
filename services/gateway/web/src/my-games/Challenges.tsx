import "./my-games.css";
import { myId } from "../account/session";
import { myInvites } from "../activity/activity";
import { describeInvite, withdrawInvite } from "../invites/actions";
import { InviteAnswers } from "../invites/InviteAnswers";
import { PlayerName } from "../players/PlayerName";
import { GamePicture } from "../previews/GamePicture";
import { InviteOutlook } from "../rated/RatedOutlook";
import { ActionButton } from "../ui/buttons";
import { Countdown } from "../ui/time";

export function Challenges({ direction }: { direction: "received" | "sent" }) {
  const sent = direction === "sent";
  const invites = myInvites.data.value?.items.filter((invite) => (invite.by === myId.value) === sent) ?? [];
  if (invites.length === 0) return null;
  return (
    <section class="card stack" aria-label={`Challenges ${direction}`}>
      <h2>Challenges {direction}</h2>
      <ul class="list challenges">
        {invites.map((invite) => {
          const other = sent ? invite.to : invite.by;
          return (
            <li key={invite.id}>
              <GamePicture game={invite.game} />
              <div class="challenge-terms">
                <a class="player" href={`/invite/${invite.id}`}>
                  {other ? <PlayerName id={other} /> : <bdi>Open to anyone</bdi>}
                </a>
                <p class="fine">
                  {describeInvite(invite)} · open for <Countdown to={invite.expires_ms} />
                </p>
                {(!sent || invite.casual) && <InviteOutlook invite={invite} plain />}
              </div>
              {sent ? (
                <ActionButton look="small" action={() => withdrawInvite(invite)}>
                  Withdraw
                </ActionButton>
              ) : (
                <InviteAnswers invite={invite} />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
