import "../tournaments/page.css";
import { isAdmin, myId } from "../account/session";
import type { Pot } from "../api/generated";
import { sats } from "../lib/format";
import type { Planned } from "../tournaments/data";
import { ordinal } from "../tournaments/figures";
import { Loaded, RuleLink } from "../ui/states";
import { Cover } from "./Cover";
import { usePot } from "./usePot";
import { Winners } from "./Winners";

type Of = { tournament: Planned };

const STAGES: Record<string, string> = {
  open: "Entries that tie share the prizes of their places.",
  unapproved: "Nothing is paid until an admin has checked the final places.",
  paying: "An admin has approved payouts.",
  paid: "Nothing is left to pay.",
  cancelled: "The tournament is cancelled, so no prize is paid.",
};

export function PotCard({ tournament }: Of) {
  const answer = usePot(tournament.id);
  return (
    <section class="card stack" aria-label="Prizes">
      <h2>Prizes</h2>
      <Loaded answer={answer}>{(pot) => <Contents pot={pot} />}</Loaded>
    </section>
  );
}

function Contents({ pot }: { pot: Pot }) {
  const { tournament_id: id, status, funding, winners } = pot;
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
      {winners.length > 0 ? <Winners of={winners} /> : <PrizeTable pot={pot} />}
      <p class="fine">
        {STAGES[status]} {pot.remainder_sats > 0 && `Won by nobody, and left in the pot: ${sats(pot.remainder_sats)}. `}
        <RuleLink rule={status === "open" ? "prize.ties" : "payout.approval"} />
      </p>
      {winners.some(({ player_id }) => player_id === myId.value) && <a href="/winnings">See your winnings</a>}
      {isAdmin.value && winners.length > 0 && <a href={`/admin/payouts/${id}`}>Manage the payouts</a>}
      <Cover potId={id} funding={funding} takesTopUps={pot.takes_top_ups} />
      {pot.may_manage && <a href={`/tournaments/${id}/prizes`}>Manage the wallet</a>}
    </>
  );
}

export function PrizeTable({ pot }: { pot: Pot }) {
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
