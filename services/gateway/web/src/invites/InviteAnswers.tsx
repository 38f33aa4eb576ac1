import type { Invite } from "../api/generated";
import { ActionButton } from "../ui/buttons";
import { acceptInPlace, declineInvite } from "./actions";

export function InviteAnswers({ invite }: { invite: Invite }) {
  return (
    <div class="row">
      <ActionButton look="small primary" action={() => acceptInPlace(invite)}>
        Accept
      </ActionButton>
      <ActionButton look="small" action={() => declineInvite(invite)}>
        Decline
      </ActionButton>
    </div>
  );
}
