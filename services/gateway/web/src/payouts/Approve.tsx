import { myId } from "../account/session";
import type { Payout, PayoutList } from "../api/generated";
import { call } from "../api/http";
import { counted, sats } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/forms";
import { toast } from "../ui/toasts";
import { Address, Note } from "./Figures";
import { cover } from "./wording";

/** What the admin saw on pressing Approve. It must not change under the confirmation. */
export interface Approval {
  list: PayoutList;
  payouts: Payout[];
}

export const totalOf = (payouts: Payout[]) => payouts.reduce((sum, payout) => sum + payout.sats, 0);

export function ApproveDialog({ approval: { list, payouts }, onClose }: { approval: Approval; onClose(): void }) {
  const total = sats(totalOf(payouts));
  const said = cover(list.funding, list.season ? "the mining rewards" : "the prizes");
  async function approve() {
    const named = payouts.map(({ id, profile }) => ({ payout_id: id, address: profile?.address ?? "" }));
    await call("ApprovePayouts", { id: list.id, revision: list.revision, payouts: named });
    toast(`Approved: ${total}.`);
    onClose();
  }
  return (
    <Dialog title={`Pay ${total}?`} onClose={onClose}>
      <Form submit={`Approve and pay ${total}`} onSubmit={approve} onCancel={onClose}>
        <p>
          {counted(payouts.length, "payment")} for <bdi>{list.name}</bdi>, from the {list.season ? "league" : "pot"}'s
          wallet, with routing fees on top. Paying starts at once and <strong>cannot be undone</strong>.
          {list.tournament_id && " No result can be corrected afterwards."}
        </p>
        <ul class="payout-rows">
          {payouts.map(({ id, player_id, sats: amount, profile, approved_address }) => (
            <li key={id}>
              <div class="payout-head">
                <div class="grow">
                  <PlayerName id={player_id} />
                  <p class="fine">
                    {profile?.address ? <Address of={profile.address} /> : "No address: it is owed, and waits."}
                    {profile?.address && (approved_address || profile.changed_ms) && (
                      <span class="bad"> (changed)</span>
                    )}
                  </p>
                </div>
                <span class="digits">{sats(amount)}</span>
              </div>
            </li>
          ))}
        </ul>
        {said && said[1] !== "positive" && <Note tone={said[1]}>{said[0]} What it cannot pay will wait.</Note>}
        {payouts.some(({ hold }) => hold) && (
          <Note tone="accent">What is held after the restore waits until it is known not to have been paid.</Note>
        )}
        {payouts.some(({ player_id }) => player_id === myId.value) && (
          <Note tone="accent">One of these is your own. Everyone will see that you approved it yourself.</Note>
        )}
      </Form>
    </Dialog>
  );
}
