import { isAdmin, myId } from "../account/session";
import type { Pot } from "../api/generated";
import { useQuery, type Watch } from "../api/query";
import { sats } from "../lib/format";
import type { Planned } from "../tournaments/data";
import { ordinal } from "../tournaments/figures";
import { Loaded, RuleLink } from "../ui/states";
import { AddressPrompt } from "./AddressPrompt";
import { Cover } from "./Cover";
import { Note } from "./Figures";
import { WalletPanel } from "./Wallet";
import { Winners } from "./Winners";
import { cover } from "./wording";

type Of = { tournament: Planned };

const STAGES: Record<string, string> = {
  open: "Entries that tie share the prizes of their places.",
  unapproved: "Nothing is paid until an admin has checked the final places.",
  paying: "An admin has approved payouts.",
  paid: "Nothing is left to pay.",
  cancelled: "The tournament is cancelled, so no prize is paid.",
};

/** It is read again on signing in, because it tells whether the caller keeps the wallet. */
function usePot(id: string | null) {
  const mine: Watch[] = myId.value ? [["me", "account"]] : [];
  return useQuery("GetPot", id ? { id } : null, [`tournament:${id}`, "pot", "tournament"], ...mine);
}

/** What the viewer must do, so that prizes can be paid. */
export function PotWarnings({ tournament }: Of) {
  const pot = usePot(isAdmin.value || tournament.organiser_id === myId.value ? tournament.id : null).data;
  const said = pot?.may_manage && pot.wallet?.status !== "checking" ? cover(pot.funding, "the prizes") : null;
  const show = (
    <button type="button" class="button small" onClick={() => document.getElementById("prizes")?.focus()}>
      Go to the pot
    </button>
  );
  return (
    <>
      {said && said[1] !== "positive" && (
        <Note tone={said[1]} action={show}>
          {said[0]} Winners may have to wait.
        </Note>
      )}
      {tournament.my_entry && tournament.status !== "cancelled" && <AddressPrompt />}
    </>
  );
}

export function PotCard({ tournament }: Of) {
  const answer = usePot(tournament.id);
  return (
    <section id="prizes" class="card stack pot" aria-label="Prizes" tabIndex={-1}>
      <h2>Prizes</h2>
      <Loaded answer={answer}>{(pot) => <Contents pot={pot} />}</Loaded>
    </section>
  );
}

function Contents({ pot }: { pot: Pot }) {
  const { tournament_id: id, status, funding, wallet, winners } = pot;
  const isOver = status === "cancelled" || status === "paid";
  return (
    <>
      <div>
        <p>
          <strong class="pot-amount digits">{sats(pot.pot_sats)}</strong> in the pot
        </p>
        {pot.paid_sats > 0 && (
          <p class="fine">
            Of {sats(pot.set_sats)}, {sats(pot.paid_sats)} paid out.
          </p>
        )}
      </div>
      {winners.length > 0 ? <Winners of={winners} /> : <Table pot={pot} />}
      <p class="fine">
        {STAGES[status]} {pot.remainder_sats > 0 && `Won by nobody, and left in the pot: ${sats(pot.remainder_sats)}. `}
        <RuleLink rule={status === "open" ? "prize.ties" : "payout.approval"} />
      </p>
      {winners.some(({ player_id }) => player_id === myId.value) && <a href="/winnings">See your winnings</a>}
      {isAdmin.value && winners.length > 0 && <a href={`/admin/payouts/${id}`}>Manage the payouts</a>}
      <Cover potId={id} funding={funding} takesTopUps={pot.takes_top_ups} />
      {pot.may_manage && (wallet || !isOver) && (
        <div class="stack pot-wallet">
          <div>
            <h3>The pot's wallet</h3>
            <p class="fine">Only the organiser and admins see this.</p>
          </div>
          <WalletPanel potId={id} wallet={wallet} funding={funding} />
        </div>
      )}
    </>
  );
}

function Table({ pot }: { pot: Pot }) {
  return (
    <dl class="tournament-terms">
      {pot.prizes.map(({ place, sats: amount, share_percent }) => (
        <div key={place}>
          <dt>{ordinal(place)} place</dt>
          <dd class="digits">
            {sats(amount)}
            {share_percent !== null && ` (${share_percent} %)`}
          </dd>
        </div>
      ))}
    </dl>
  );
}
