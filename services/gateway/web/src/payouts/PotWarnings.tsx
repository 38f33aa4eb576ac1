import { isAdmin, myId } from "../account/session";
import type { Planned } from "../tournaments/data";
import { AddressPrompt } from "./AddressPrompt";
import { Note, NoteLink } from "./Figures";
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
  if (said && said[1] !== "positive") {
    return (
      <Note tone={said[1]} action={<NoteLink href={`/tournaments/${id}/prizes`}>Fund the prizes</NoteLink>}>
        {said[0]} Winners may have to wait.
      </Note>
    );
  }
  if (pot.status !== "unapproved") return null;
  return (
    <Note tone="accent" action={isAdmin.value && <NoteLink href={`/admin/payouts/${id}`}>Check and approve</NoteLink>}>
      The admins have been asked to approve the prizes, which are then paid at once.
    </Note>
  );
}
