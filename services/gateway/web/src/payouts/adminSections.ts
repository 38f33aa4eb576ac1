import type { AdminSection } from "../admin/AdminPage";
import { lazy } from "../app/lazy";

const Desk = lazy<object>(async () => (await import("./Desk")).Desk);
const ListPage = lazy(async () => (await import("./ListPage")).ListPage);

export const SECTIONS: AdminSection[] = [
  { name: "payouts", label: "Payouts", group: "Queues", order: 26, View: Desk, Item: ListPage },
];
