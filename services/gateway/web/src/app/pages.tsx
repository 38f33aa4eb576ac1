import type { VNode } from "preact";
import { LobbyPage } from "../lobby/LobbyPage";
import { lazy } from "./lazy";
import { NotFound } from "./NotFound";

export const MatchPage = lazy(async () => (await import("../match/MatchPage")).MatchPage);
const InvitePage = lazy(async () => (await import("../invites/InvitePage")).InvitePage);
const MyGamesPage = lazy(async () => (await import("../my-games/MyGamesPage")).MyGamesPage);
const InboxPage = lazy(async () => (await import("../inbox/InboxPage")).InboxPage);
const LadderPage = lazy(async () => (await import("../ladders/LadderPage")).LadderPage);
const ProfilePage = lazy(async () => (await import("../profile/ProfilePage")).ProfilePage);
const RulesPage = lazy(async () => (await import("../rules/RulesPage")).RulesPage);
const SettingsPage = lazy(async () => (await import("../settings/SettingsPage")).SettingsPage);
const RestorePage = lazy(async () => (await import("../sign-in/RestorePage")).RestorePage);
const ClaimAdminPage = lazy(async () => (await import("../admin/ClaimAdminPage")).ClaimAdminPage);
const AdminPage = lazy(async () => (await import("../admin/AdminPage")).AdminPage);

/** Each `*` is one segment of the path, and one argument. */
export type Pages = Record<string, (first: string, second: string) => VNode>;

const OF_FEATURES = Object.values(import.meta.glob<Pages>("../*/routes.tsx", { eager: true, import: "PAGES" }));

const PAGES: Pages = {
  "/": () => <LobbyPage />,
  "/match/*": (id) => <MatchPage id={id} />,
  "/invite/*": (id) => <InvitePage id={id} />,
  "/games": () => <MyGamesPage />,
  "/inbox": () => <InboxPage />,
  "/ladders": () => <LadderPage />,
  "/ladders/*/*": (game, mode) => <LadderPage game={game} mode={mode} />,
  "/player/*": (id) => <ProfilePage id={id} />,
  "/rules": () => <RulesPage />,
  "/settings": () => <SettingsPage />,
  "/restore": () => <RestorePage />,
  "/claim-admin": () => <ClaimAdminPage />,
  "/admin": () => <AdminPage section="overview" />,
  "/admin/*": (section) => <AdminPage section={section} />,
  "/admin/*/*": (section, id) => <AdminPage section={section} id={id} />,
};

export function pageAt(path: string): VNode {
  for (const [pattern, page] of [PAGES, ...OF_FEATURES].flatMap((pages) => Object.entries(pages))) {
    const found = new RegExp(`^${pattern.replaceAll("*", "([\\w-]{1,64})")}/?$`).exec(path);
    if (found) return page(found[1] ?? "", found[2] ?? "");
  }
  return <NotFound what="page" />;
}
