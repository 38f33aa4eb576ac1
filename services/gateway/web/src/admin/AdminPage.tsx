import type { ComponentType } from "preact";
import { SignedInOnly } from "../account/SignedInOnly";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { Empty, RuleLink } from "../ui/states";
import { AccountList } from "./AccountList";
import { Checklist } from "./Checklist";
import { ManageAccount } from "./ManageAccount";
import { OfferForm } from "./OfferForm";
import { RoleLog } from "./RoleLog";

/** A tab at `/admin/NAME`. `Item` shows `/admin/NAME/ID`. */
export interface AdminSection {
  name: string;
  label: string;
  order: number;
  View: ComponentType;
  Item?: ComponentType<{ id: string }>;
  /** Shown after the label, such as the length of a work queue. */
  Badge?: ComponentType;
}

const SECTIONS: AdminSection[] = [
  { name: "league", label: "League", order: 0, View: LeagueSection },
  { name: "players", label: "Players", order: 30, View: AccountList, Item: ManageAccount },
  { name: "log", label: "Role log", order: 100, View: RoleLog },
  ...Object.values(
    import.meta.glob<AdminSection[]>("../*/adminSections.ts", { eager: true, import: "SECTIONS" }),
  ).flat(),
].sort((a, b) => a.order - b.order);

function LeagueSection() {
  return (
    <>
      <Checklist />
      <OfferForm />
    </>
  );
}

export function AdminPage({ section, id }: { section: string; id?: string }) {
  const current = SECTIONS.find(({ name }) => name === section);
  return current ? <Desk current={current} id={id} /> : <NotFound what="page" />;
}

function Desk({ current, id }: { current: AdminSection; id?: string }) {
  useTitle(`${current.label} · Admin`);
  return (
    <div class="page medium">
      <SignedInOnly title="Sign in as an admin">
        {(player) =>
          player.roles.includes("admin") ? (
            <>
              <div class="row spread">
                <h1>Admin</h1>
                <nav class="segments tight" aria-label="Admin">
                  {SECTIONS.map((each) => (
                    <a
                      key={each.name}
                      href={`/admin/${each.name}`}
                      aria-current={each === current ? "page" : undefined}
                    >
                      <span>
                        {each.label} {each.Badge && <each.Badge />}
                      </span>
                    </a>
                  ))}
                </nav>
              </div>
              {id && current.Item ? <current.Item id={id} /> : <current.View />}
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
