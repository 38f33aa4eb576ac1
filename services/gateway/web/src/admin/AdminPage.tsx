import "./admin.css";
import type { ComponentType } from "preact";
import { SignedInOnly } from "../account/SignedInOnly";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { Icon } from "../ui/Icon";
import { Empty, RuleLink } from "../ui/states";
import { AccountList } from "./AccountList";
import { ManageAccount } from "./ManageAccount";
import { OfferForm } from "./OfferForm";
import { Overview } from "./Overview";
import { RoleLog } from "./RoleLog";
import { WorkCount } from "./WorkCount";

const GROUPS = ["Queues", "Competition", "People", "Setup"] as const;

/** A tab at `/admin/NAME`. `Item` shows `/admin/NAME/ID`. */
export interface AdminSection {
  name: string;
  label: string;
  group: (typeof GROUPS)[number];
  order: number;
  View: ComponentType;
  Item?: ComponentType<{ id: string }>;
}

const OVERVIEW: AdminSection = { name: "overview", label: "Overview", group: "Queues", order: 0, View: Overview };

const OWN: AdminSection[] = [
  OVERVIEW,
  { name: "league", label: "League", group: "Setup", order: 0, View: OfferForm },
  { name: "players", label: "Players", group: "People", order: 30, View: AccountList, Item: ManageAccount },
  { name: "log", label: "Role log", group: "Setup", order: 100, View: RoleLog },
];

const OF_FEATURES = import.meta.glob<AdminSection[]>("../*/adminSections.ts", { eager: true, import: "SECTIONS" });

const SECTIONS = [...OWN, ...Object.values(OF_FEATURES).flat()].sort((a, b) => a.order - b.order);

export function AdminPage({ section, id }: { section: string; id?: string }) {
  const current = SECTIONS.find(({ name }) => name === section);
  return current ? <Desk current={current} id={id} /> : <NotFound what="page" />;
}

function Desk({ current, id }: { current: AdminSection; id?: string }) {
  useTitle(`${current.label} · Admin`);
  return (
    <div class="page">
      <SignedInOnly title="Sign in as an admin">
        {(player) =>
          player.roles.includes("admin") ? (
            <div class={current === OVERVIEW ? "admin home" : "admin"}>
              <div class="row spread">
                <h1>Admin</h1>
                {current !== OVERVIEW && (
                  <a class="button small admin-back" href={id ? `/admin/${current.name}` : "/admin"}>
                    <Icon name="back" />
                    {id ? current.label : "All of Admin"}
                  </a>
                )}
              </div>
              <Tabs current={current} />
              <div class="stack loose">{id && current.Item ? <current.Item id={id} /> : <current.View />}</div>
            </div>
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

function Tabs({ current }: { current: AdminSection }) {
  return (
    <nav class="menu-links" aria-label="Admin">
      {GROUPS.map((group) => (
        <div key={group}>
          <p class="fine">{group}</p>
          {SECTIONS.filter((each) => each.group === group).map((each) => (
            <a key={each.name} href={`/admin/${each.name}`} aria-current={each === current ? "page" : undefined}>
              {each.label} <WorkCount section={each.name} />
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}
