import type { AdminSection } from "../admin/AdminPage";
import { ClanDesk, ManageClan } from "./ClanDesk";

export const SECTIONS: AdminSection[] = [
  { name: "clans", label: "Clans", group: "People", order: 60, View: ClanDesk, Item: ManageClan },
];
