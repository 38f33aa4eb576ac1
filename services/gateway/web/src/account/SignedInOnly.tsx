import type { ComponentChildren } from "preact";
import type { Account, Player } from "../api/generated";
import { token } from "../api/token";
import { Empty, Missing } from "../ui/states";
import { account, ensureSignedIn } from "./session";

/** Stands in front of a page that a guest cannot use. */
export function SignedInOnly(props: { title: string; children(player: Player, own: Account): ComponentChildren }) {
  const own = account.data.value;
  if (own?.player) return props.children(own.player, own);
  if (token.value) return <Missing problem={account.problem.value} />;
  return (
    <Empty icon="key" title={props.title} heading>
      <button type="button" class="button primary" onClick={() => ensureSignedIn(props.title)}>
        Sign in
      </button>
    </Empty>
  );
}
