import type { AdminSection } from "../admin/AdminPage";
import { MembersDesk } from "./MembersDesk";
import { ReportQueue } from "./ReportQueue";

export const SECTIONS: AdminSection[] = [
  { name: "members", label: "Members", group: "People", order: 32, View: MembersDesk },
  { name: "reports", label: "Reports", group: "Queues", order: 34, View: ReportQueue },
];
