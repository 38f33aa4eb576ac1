import type { TeamMatch } from "../api/generated";
import { call } from "../api/http";
import { ActionButton } from "../ui/buttons";

interface Props {
  team: TeamMatch;
  /** The side that the viewer leads. */
  side: number;
  onChange(team: TeamMatch): void;
}

const act =
  ({ team, onChange }: Props, operation: "CancelTeamMatch" | "KeepTeamMatch") =>
  async () =>
    onChange(await call(operation, { id: team.id }));

export function CancelButton(props: Props) {
  return (
    <ActionButton look="small" icon="close" action={act(props, "CancelTeamMatch")}>
      Offer to cancel
    </ActionButton>
  );
}

export function CancelOffer(props: Props) {
  const { cancel_offer } = props.team;
  if (cancel_offer === null) return null;
  const own = cancel_offer === props.side;
  return (
    <div class={own ? "banner" : "banner accent"}>
      <p role="status">
        <strong>{own ? "Your clan has offered to cancel." : "The other clan offers to cancel."}</strong> Without an
        agreement by the lock, the match goes ahead.
      </p>
      <div class="row">
        {!own && (
          <ActionButton look="small danger" action={act(props, "CancelTeamMatch")}>
            Agree to cancel
          </ActionButton>
        )}
        <ActionButton look="small" action={act(props, "KeepTeamMatch")}>
          {own ? "Withdraw the offer" : "Keep the match"}
        </ActionButton>
      </div>
    </div>
  );
}
