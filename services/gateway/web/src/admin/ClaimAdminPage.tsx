import { useEffect, useState } from "preact/hooks";
import { account, ensureSignedIn, isAdmin } from "../account/session";
import { call } from "../api/http";
import { token } from "../api/token";
import { useAction } from "../api/useAction";
import { navigate, route } from "../app/router";
import { useTitle } from "../app/useTitle";
import { Empty, Refusal } from "../ui/states";
import { toast } from "../ui/toasts";

export function ClaimAdminPage() {
  useTitle("Become an admin");
  // The secret stays in the address until it is used, so that a reload on the way loses nothing.
  const secret = route.value.hash;
  const action = useAction();
  const [asking, setAsking] = useState(false);

  async function claim() {
    setAsking(true);
    const signedIn = await ensureSignedIn("Sign in to become an admin");
    setAsking(false);
    if (!signedIn) return;
    await action.run(async () => {
      account.set(await call("ClaimAdminLink", { secret }));
      navigate("/admin", { replace: true });
      toast("You are now an admin of this league.");
    });
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each link
  useEffect(() => void (secret && claim()), [secret]);

  return (
    <div class="page narrow">
      <div class="card stack">
        <Empty icon="shield" title="Become an admin" heading>
          <p>
            {secret ? "This link works once. " : "This link is cut short: its secret is missing. "}
            Whoever runs the league can print another with <code>league admin-link</code>.
          </p>
          {isAdmin.value ? (
            <a class="button" href="/admin">
              You already are one
            </a>
          ) : (
            secret && (
              <button type="button" class="button primary" disabled={action.busy || asking} onClick={claim}>
                {token.value ? "Claim the role" : "Sign in and claim the role"}
              </button>
            )
          )}
        </Empty>
        <Refusal problem={action.problem} />
      </div>
    </div>
  );
}
