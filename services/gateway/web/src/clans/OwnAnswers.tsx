import type { ClanApproach } from "../api/generated";
import { call } from "../api/http";
import { ActionButton } from "../ui/buttons";

/** What a player can do about their own invitation or request. */
export function OwnAnswers({ approach, onDone }: { approach: ClanApproach; onDone(): void }) {
  const id = approach.clan_id;
  if (approach.kind === "request") {
    return (
      <ActionButton look="small" action={() => call("WithdrawRequestToJoinClan", { id }).then(onDone)}>
        Withdraw request
      </ActionButton>
    );
  }
  return (
    <div class="row">
      <ActionButton look="small" action={() => call("DeclineClanInvitation", { id }).then(onDone)}>
        Decline
      </ActionButton>
      <ActionButton look="small primary" action={() => call("AcceptClanInvitation", { id }).then(onDone)}>
        Join
      </ActionButton>
    </div>
  );
}
