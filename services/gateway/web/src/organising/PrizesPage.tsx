import { isAdmin } from "../account/session";
import type { Pot } from "../api/generated";
import { sats } from "../lib/format";
import { Cover } from "../payouts/Cover";
import { PrizeTable } from "../payouts/Pot";
import { usePot } from "../payouts/usePot";
import { WalletPanel } from "../payouts/Wallet";
import { Winners } from "../payouts/Winners";
import { hasPot } from "../tournaments/status";
import { Checklist, type ChecklistItem } from "../ui/Checklist";
import { Empty, Loaded } from "../ui/states";
import { Frame } from "./Frame";
import { Section } from "./Section";

export function PrizesPage({ id }: { id: string }) {
  return (
    <Frame id={id} tab="prizes">
      {(tournament) => (hasPot(tournament) ? <Prizes id={id} /> : <Empty icon="trophy" title="It has no prizes" />)}
    </Frame>
  );
}

function Prizes({ id }: { id: string }) {
  return (
    <Loaded answer={usePot(id)}>
      {(pot) => (
        <>
          {Boolean(pot.wallet || pot.funding?.due_sats) && (
            <Section title="The pot's wallet">
              <Cover potId={id} funding={pot.funding} takesTopUps={pot.takes_top_ups} />
              <WalletPanel potId={id} wallet={pot.wallet} funding={pot.funding} />
            </Section>
          )}
          {pot.status !== "cancelled" && (
            <Section title="From the pot to the winners">
              <Checklist steps={stepsOf(pot)} />
            </Section>
          )}
          <Section title={pot.winners.length > 0 ? "Winners" : "Prize table"}>
            {pot.winners.length > 0 ? <Winners of={pot.winners} /> : <PrizeTable pot={pot} />}
          </Section>
        </>
      )}
    </Loaded>
  );
}

function stepsOf({ tournament_id, status, wallet, funding, paid_sats }: Pot): ChecklistItem[] {
  const paid = status === "paid";
  return [
    {
      title: "Connect a wallet",
      done: paid || wallet?.status === "connected",
      detail: "Prizes are paid from a Lightning wallet that serves this tournament alone.",
    },
    {
      title: "Fund it",
      done: paid || funding?.status === "covered",
      detail: "It needs the prizes and a margin for routing fees. Anyone can top it up from the public page.",
    },
    { title: "Play to the end", done: status !== "open", detail: "The final places say who wins what." },
    {
      title: "An admin approves",
      done: paid || status === "paying",
      detail: "They are told at the end, and check the places and each winner's Lightning address.",
      action: isAdmin.value && status === "unapproved" && (
        <a class="button small primary" href={`/admin/payouts/${tournament_id}`}>
          Check and approve
        </a>
      ),
    },
    {
      title: "The winners are paid",
      done: paid,
      detail: `${paid_sats > 0 ? `${sats(paid_sats)} have gone out.` : "That takes seconds."} What is left stays in your wallet.`,
    },
  ];
}
