import { myId } from "../account/session";
import type { Player } from "../api/generated";
import { Icon } from "../ui/Icon";

export function WinningsLink({ player }: { player: Player }) {
  if (player.id !== myId.value) return null;
  return (
    <a class="button" href="/winnings">
      <Icon name="trophy" />
      Winnings
    </a>
  );
}
