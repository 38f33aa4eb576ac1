import type { Match } from "../api/generated";
import { call } from "../api/http";
import { Confirm } from "../ui/Confirm";
import { RuleLink } from "../ui/states";

export function DeclineButton({ matchId, onDeclined }: { matchId: string; onDeclined?(match: Match): void }) {
  const decline = () => call("DeclineMatch", { id: matchId }).then(onDeclined);
  return (
    <Confirm label="Decline the game" look="small" question="Decline this game?" submit="Yes, decline" action={decline}>
      Your opponent wins. A decline counts for more than a loss: in most formats it puts you out of the tournament. It
      cannot be undone. <RuleLink rule="survival.decline" />
    </Confirm>
  );
}
