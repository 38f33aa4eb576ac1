import { SignedInOnly } from "../account/SignedInOnly";
import { useTitle } from "../app/useTitle";
import { Empty, RuleLink } from "../ui/states";
import { AccountList } from "./AccountList";
import { ManageAccount } from "./ManageAccount";
import { OfferForm } from "./OfferForm";
import { RoleLog } from "./RoleLog";

const SECTIONS = {
  league: { href: "/admin", label: "League", View: OfferForm },
  players: { href: "/admin/players", label: "Players", View: AccountList },
  log: { href: "/admin/log", label: "Role log", View: RoleLog },
};

export function AdminPage({ section, playerId }: { section: keyof typeof SECTIONS; playerId?: string }) {
  const current = SECTIONS[section];
  useTitle(`${current.label} · Admin`);
  return (
    <div class="page medium">
      <SignedInOnly title="Sign in as an admin">
        {(player) =>
          player.roles.includes("admin") ? (
            <>
              <div class="row spread">
                <h1>Admin</h1>
                <nav class="segments" aria-label="Admin">
                  {Object.values(SECTIONS).map((each) => (
                    <a key={each.href} href={each.href} aria-current={each === current ? "page" : undefined}>
                      {each.label}
                    </a>
                  ))}
                </nav>
              </div>
              {playerId ? <ManageAccount id={playerId} /> : <current.View />}
            </>
          ) : (
            <Empty icon="shield" title="This page is for admins" heading>
              <p>
                An admin can give you the role. <RuleLink rule="account.roles" />
              </p>
            </Empty>
          )
        }
      </SignedInOnly>
    </div>
  );
}
