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
const PAGES: Record<string, (first: string, second: string) => VNode> = {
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
  "/admin": () => <AdminPage section="league" />,
  "/admin/players": () => <AdminPage section="players" />,
  "/admin/players/*": (id) => <AdminPage section="players" playerId={id} />,
  "/admin/log": () => <AdminPage section="log" />,
};

export function pageAt(path: string): VNode {
  for (const [pattern, page] of Object.entries(PAGES)) {
    const found = new RegExp(`^${pattern.replaceAll("*", "([\\w-]{1,64})")}/?$`).exec(path);
    if (found) return page(found[1] ?? "", found[2] ?? "");
  }
  return <NotFound what="page" />;
}
