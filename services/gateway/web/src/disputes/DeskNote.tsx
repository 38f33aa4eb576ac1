import { Icon } from "../ui/Icon";

/** Tells an admin where a tournament's match is ruled on. */
export function DeskNote({ tournamentId }: { tournamentId: string }) {
  return (
    <div class="banner accent">
      <Icon name="shield" />
      <p>
        This match belongs to a tournament, so its winner is named at{" "}
        <a href={`/tournaments/${tournamentId}/desk`}>the director’s desk</a>. Here it can only be voided.
      </p>
    </div>
  );
}
