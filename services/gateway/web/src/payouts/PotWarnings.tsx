import { isAdmin, myId } from "../account/session";
import type { Planned } from "../tournaments/data";
import { AddressPrompt } from "./AddressPrompt";
import { Note } from "./Figures";
import { usePot } from "./usePot";
import { cover } from "./wording";

/** What the viewer must do, so that prizes can be paid. */
export function PotWarnings({ tournament }: { tournament: Planned }) {
  return (
    <>
      <KeepersNote tournament={tournament} />
      {tournament.my_entry && tournament.status !== "cancelled" && <AddressPrompt />}
    </>
  );
}

/** Tells the organiser and admins what the prizes wait for. */
export function KeepersNote({ tournament: { id, organiser_id } }: { tournament: Planned }) {
  const pot = usePot(isAdmin.value || organiser_id === myId.value ? id : null).data;
  if (!pot?.may_manage || pot.wallet?.status === "checking") return null;
  const said = cover(pot.funding, "the prizes");
  const link = (href: string, text: string) => (
    <a class="button small" href={href}>
      {text}
    </a>
  );
  if (said && said[1] !== "positive") {
    return (
      <Note tone={said[1]} action={link(`/tournaments/${id}/prizes`, "Fund the prizes")}>
        {said[0]} Winners may have to wait.
      </Note>
    );
  }
  if (pot.status !== "unapproved") return null;
  return (
    <Note tone="accent" action={isAdmin.value && link(`/admin/payouts/${id}`, "Check and approve")}>
      The admins have been asked to approve the prizes, which are then paid at once.
    </Note>
  );
}
