import "./bar.css";
import { myId } from "../account/session";
import type { DuelInvite, DuelSearch } from "../api/generated";
import { call } from "../api/http";
import { gameName } from "../app/league";
import { PlayerName } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import { Countdown, Elapsed } from "../ui/time";
import { myDuels, runningCheck, shownRematchOf, thenRefresh } from "./myDuels";
import { isFrom } from "./news";
import { describeSetup, platformName } from "./platforms";
import { ReadyCheckPrompt } from "./ReadyCheckPrompt";

const MOST_INVITES = 3;

export const stopDuelSearch = () => thenRefresh(call("LeaveDuelQueue", {}));
export const dropInvite = ({ id }: DuelInvite) => thenRefresh(call("DropDuelInvite", { id }));
export const acceptInvite = ({ id }: DuelInvite) => thenRefresh(call("AcceptDuelInvite", { id }));

/** A ready check is all that matters while it runs. */
export function DuelsInBar() {
  const state = myDuels.data.value;
  const check = runningCheck.value;
  if (!state) return null;
  if (check) return <ReadyCheckPrompt key={check.id} check={check} />;
  const invites = state.invites
    .filter(({ rematch_of }) => !rematch_of || rematch_of !== shownRematchOf.value)
    .toSorted((one, other) => Number(isFrom(one, myId.value)) - Number(isFrom(other, myId.value)));
  return (
    <>
      {invites.slice(0, MOST_INVITES).map((invite) => (
        <InviteItem key={invite.id} invite={invite} />
      ))}
      {state.search && <SearchItem search={state.search} />}
    </>
  );
}

function InviteItem({ invite }: { invite: DuelInvite }) {
  const own = isFrom(invite, myId.value);
  const other = own ? invite.to : invite.by;
  if (!other) return null;
  const name = <PlayerName id={other.player_id} />;
  const terms = (
    <span class="activity-detail">
      {[`${gameName(invite.game)} 1v1`, platformName(invite.game, other.platform)].filter(Boolean).join(" · ")} ·{" "}
      <Countdown to={invite.expires_ms} />
    </span>
  );
  if (own) {
    return (
      <div class="activity-item">
        <span class="spinner" />
        <p>
          <strong>Waiting for {name}</strong> {terms}
        </p>
        <ActionButton look="small" action={() => dropInvite(invite)}>
          Withdraw
        </ActionButton>
      </div>
    );
  }
  return (
    <div class="activity-item urgent">
      <Icon name="swords" />
      <p>
        <strong role="status">
          {name} {invite.rematch_of ? "wants a rematch" : "invites you"}
        </strong>{" "}
        {terms}
      </p>
      <ActionButton look="small primary" action={() => acceptInvite(invite)}>
        Accept
      </ActionButton>
      <ActionButton look="small" action={() => dropInvite(invite)}>
        Decline
      </ActionButton>
    </div>
  );
}

function SearchItem({ search }: { search: DuelSearch }) {
  return (
    <div class="activity-item">
      <span class="spinner" />
      <p>
        <strong role="status">Searching for a 1v1 in {gameName(search.game)}</strong>{" "}
        <span class="activity-detail">
          {describeSetup(search.game, search)} · <Elapsed since={search.since_ms} />
          {search.front && " · at the front of the queue"}
        </span>
      </p>
      <ActionButton look="small" label="Cancel the 1v1 search" action={stopDuelSearch}>
        Cancel
      </ActionButton>
    </div>
  );
}
