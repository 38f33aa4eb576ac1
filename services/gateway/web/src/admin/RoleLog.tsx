import type { RoleUse } from "../api/generated";
import { useQuery } from "../api/query";
import { localTime } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";

const DEEDS: Record<string, string> = {
  ClaimAdminLink: "became an admin through a one-time link",
  SetOffer: "changed the league's name or offer",
  ModerateProfile: "changed the profile of",
  SetRoles: "set the roles of",
  SuspendPlayer: "suspended",
  LiftSuspension: "lifted the suspension of",
  LinkAccounts: "linked accounts to",
  UnlinkAccount: "unlinked",
  VoidResults: "voided many results of",
  SetMembership: "changed the membership of",
  ImportMembers: "named members from a list",
  RemoveAwaitedMember: "took a key off the awaited members",
  CreateMemberLink: "made an invitation link",
  RevokeMemberLink: "revoked an invitation link",
  DecidePlayerReport: "decided on a player report",
  ModerateClan: "changed",
  SetChatMessageHidden: "hid or restored a chat message",
  SetChatAuthorHidden: "hid or restored the chat of",
  PlanSeason: "planned a season",
  ChangeSeason: "changed a season",
  OpenSeason: "opened a season",
  DropSeasonPlan: "dropped a season's plan",
  VoidBlock: "voided the block of",
  CloseReview: "closed a season's review",
  ChangeRace: "changed a race's programme",
  CloseRace: "closed a race",
  DismissRaceFlags: "dismissed the race flags of",
  RestrictPlayer: "restricted",
  LiftRestriction: "lifted the restriction of",
  ResendWeeklyPost: "had a weekly post sent again",
  IssueServerKey: "issued a key for a TrackMania server",
  RevokeServerKey: "revoked a TrackMania server's key",
  SetJoiningText: "changed how to join the TrackMania server",
  SetWeekTrack: "set the week's track",
  SetTrackQueue: "changed the queue of tracks",
  UnlinkLogin: "unlinked the TrackMania login of",
  ResumePayouts: "resumed payouts after a restore",
  ConfirmPayoutPaid: "confirmed a held payout as paid",
  ConfirmPayoutUnpaid: "confirmed a held payout as unpaid",
  DismissFoundPayment: "dismissed a payment found in a wallet",
  VoidMatch: "voided",
  CorrectMatch: "corrected the result of",
};

/** An operation without an entry reads as its name: `DrawBracket` is "draw bracket". */
const deedOf = (action: string) => DEEDS[action] ?? `used “${action.replace(/\B[A-Z]/g, " $&").toLowerCase()}”`;

export function RoleLog() {
  const paging = usePaging();
  const answer = useQuery("ListRoleUses", { page_size: 25, page_token: paging.token });
  return (
    <section class="card stack" aria-label="Role log">
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <Empty icon="shield" title="No role has been used yet" />}
            <ul class="list">
              {items.map((use) => (
                <Entry key={`${use.at_ms} ${use.action} ${use.target_id}`} use={use} />
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Person({ id }: { id: string }) {
  return (
    <a href={`/player/${id}`}>
      <PlayerName id={id} />
    </a>
  );
}

function Entry({ use }: { use: RoleUse }) {
  const target = ["ClaimAdminLink", "RemoveAwaitedMember"].includes(use.action) ? "" : use.target_id;
  const isPlayer = /^[0-9a-f]{64}$/.test(target) && !/Message|Poll/.test(use.action);
  return (
    <li>
      <div class="grow">
        <p>
          <Person id={use.player_id} /> {deedOf(use.action)} {isPlayer && <Person id={target} />}
          {/Match$|Block$/.test(use.action) && <a href={`/match/${target}`}>a game</a>}
          {use.action === "ModerateClan" && <a href={`/clan/${target}`}>a clan</a>}
        </p>
        <p class="fine">
          {localTime(use.at_ms)} · as {use.role} · {use.reason ? <q>{use.reason}</q> : "no reason given"}
        </p>
      </div>
    </li>
  );
}
