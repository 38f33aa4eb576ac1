import type { AdminSection } from "../admin/AdminPage";
import { TimesDesk, WaitingCount } from "./TimesDesk";

export const SECTIONS: AdminSection[] = [
  { name: "times", label: "Times", order: 26, View: TimesDesk, Badge: WaitingCount },
];
