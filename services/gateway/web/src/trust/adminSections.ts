import type { AdminSection } from "../admin/AdminPage";
import { MembersDesk } from "./MembersDesk";
import { OpenReports, ReportQueue } from "./ReportQueue";

export const SECTIONS: AdminSection[] = [
  { name: "members", label: "Members", order: 32, View: MembersDesk },
  { name: "reports", label: "Reports", order: 34, View: ReportQueue, Badge: OpenReports },
];
