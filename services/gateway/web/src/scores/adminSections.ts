import type { AdminSection } from "../admin/AdminPage";
import { TimesDesk } from "./TimesDesk";

export const SECTIONS: AdminSection[] = [
  { name: "times", label: "Times", group: "Queues", order: 26, View: TimesDesk },
];
