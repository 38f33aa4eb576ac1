import { useEffect, useState } from "preact/hooks";
import { SignedInOnly } from "../account/SignedInOnly";
import type { Payout, Winnings } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { useTitle } from "../app/useTitle";
import { localTime, sats } from "../lib/format";
import { useMyCareer } from "../profile/useCareer";
import { ordinal } from "../tournaments/figures";
import { ActionButton } from "../ui/buttons";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, RuleLink } from "../ui/states";
import { Ago } from "../ui/time";
import { AddressDialog } from "./AddressDialog";
import { Address, Badge, Figures, Note } from "./Figures";
import { Receipt } from "./Receipt";
import { nextForWinner, sourceHref, stateOf } from "./wording";

export function WinningsPage() {
  useTitle("Winnings");
  return (
    <div class="page medium">
      <SignedInOnly title="Sign in to see your winnings">{({ id }) => <Mine key={id} />}</SignedInOnly>
    </div>
  );
}

function Mine() {
  const paging = usePaging();
  const answer = useQuery("GetMyWinnings", { page_size: 20, page_token: paging.token }, ["me", "winnings"]);
  const career = useMyCareer().data;
  const isListed = paging.token || answer.data?.items.some(({ season }) => season === career?.season);
  const mining = career && career.sats > 0 && !isListed ? career : undefined;
  const check = () => call("CheckMyAddress", {}).then(answer.refresh);
  // The profile may have changed in another app. If it cannot be read, the page says when it last was.
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, when the page opens
  useEffect(() => void check().catch(() => null), []);
  return (
    <>
      <h1>Your winnings</h1>
      <Loaded answer={answer}>
        {(winnings) => (
          <>
            <AddressCard winnings={winnings} check={check} />
            <section class="card stack" aria-label="Prizes and rewards">
              <h2>Prizes and rewards</h2>
              {mining && (
                <p>
                  You have mined <strong>{sats(mining.sats)}</strong> in{" "}
                  <a href={`/season/${mining.season}`}>season {mining.season}</a>. They are paid after the season's
                  review.
                </p>
              )}
              {winnings.items.length === 0 ? (
                !mining && (
                  <Empty icon="trophy" title="Nothing won yet">
                    <p>
                      A prize appears here when its tournament ends, and mined sats when the season's review closes.
                    </p>
                  </Empty>
                )
              ) : (
                <>
                  <Figures
                    of={[
                      ["Paid to you", winnings.paid_sats],
                      ["Not paid yet", winnings.unpaid_sats],
                    ]}
                  />
                  <ul class="payout-rows">
                    {winnings.items.map((payout) => (
                      <Won key={payout.id} payout={payout} />
                    ))}
                  </ul>
                </>
              )}
              <Pager paging={paging} next={winnings.next_page_token} />
            </section>
          </>
        )}
      </Loaded>
    </>
  );
}

function AddressCard({ winnings: { profile, needs_address }, check }: { winnings: Winnings; check(): Promise<void> }) {
  const [open, setOpen] = useState(false);
  const address = profile?.address;
  return (
    <section class="card stack" aria-label="Where you are paid">
      <h2>Where you are paid</h2>
      {address ? (
        <p>
          <Address of={address} />
        </p>
      ) : needs_address ? (
        <Note tone="accent">Your Nostr profile has no Lightning address, so what you win cannot be paid yet.</Note>
      ) : (
        <p>
          {profile?.status === "none"
            ? "Your Nostr profile has no Lightning address."
            : "The league has not been able to read your Nostr profile yet."}
        </p>
      )}
      <p class="fine">
        Sats go only to the Lightning address in your Nostr profile
        {profile?.read_ms != null && (
          <>
            , which the league read <Ago ms={profile.read_ms} />
          </>
        )}
        . A change after an approval must be approved again. <RuleLink rule="payout.address" />
      </p>
      <div class="row">
        <button type="button" class={address ? "button" : "button primary"} onClick={() => setOpen(true)}>
          {address ? "Change address" : "Add an address"}
        </button>
        <ActionButton icon="repeat" action={check}>
          Check again
        </ActionButton>
      </div>
      {open && <AddressDialog onClose={() => setOpen(false)} />}
    </section>
  );
}

function Won({ payout }: { payout: Payout }) {
  const { paid_ms, approved_address } = payout;
  return (
    <li>
      <div class="payout-head">
        <div class="grow">
          <a href={sourceHref(payout)}>
            <bdi>{payout.name}</bdi>
          </a>
          <p class="fine">{payout.tournament_id ? `${ordinal(payout.place)} place` : "Mined in the season"}</p>
        </div>
        <strong class="digits">{sats(payout.sats)}</strong>
        <Badge of={stateOf(payout.status)} />
      </div>
      {paid_ms === null ? (
        <p>
          {payout.detail} <span class="quiet">{nextForWinner(payout)}</span>
        </p>
      ) : (
        <p class="quiet">
          Paid {localTime(paid_ms)}
          {approved_address && (
            <>
              {" "}
              to <Address of={approved_address} />
            </>
          )}
        </p>
      )}
      <Receipt payout={payout} />
    </li>
  );
}
