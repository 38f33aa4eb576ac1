import { account, ensureSignedIn, me } from "../account/session";
import { call } from "../api/http";
import { token } from "../api/token";
import { useAction } from "../api/useAction";
import { leagueName } from "../app/league";
import { route } from "../app/router";
import { useTitle } from "../app/useTitle";
import { Empty, Refusal, RuleLink } from "../ui/states";

/** Where an invitation link leads. Its secret is in the fragment, which reaches no server's log. */
export function JoinPage() {
  useTitle("Become a member");
  const secret = route.value.hash;
  const action = useAction();
  const name = leagueName.value || "the league";
  async function join() {
    if (!(await ensureSignedIn("Sign in to become a member"))) return;
    await action.run(async () => account.set(await call("ClaimMemberLink", { secret })));
  }
  return (
    <div class="page narrow">
      <div class="card stack">
        {me.value?.member ? (
          <Empty icon="check" title={`You are a member of ${name}`} heading>
            <p>You can play rated matches whenever a season runs.</p>
            <a class="button primary" href="/">
              Find a game
            </a>
          </Empty>
        ) : (
          <Empty icon="letter" title={`Become a member of ${name}`} heading>
            <p>
              {secret
                ? "Members can play rated at once, and help newcomers to earn trust."
                : "This link is cut short: its secret is missing. Copy all of it, or ask an admin for another."}{" "}
              <RuleLink rule="trust.sources" />
            </p>
            {secret && (
              <button type="button" class="button primary" disabled={action.busy} onClick={join}>
                {token.value ? "Accept the invitation" : "Sign in and accept"}
              </button>
            )}
          </Empty>
        )}
        <Refusal problem={action.problem} />
      </div>
    </div>
  );
}
