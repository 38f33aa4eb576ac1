import type { AdminSection } from "../admin/AdminPage";
import { lazy } from "../app/lazy";

const DisputeQueue = lazy<object>(async () => (await import("./DisputeDesk")).DisputeQueue);
const DisputeCase = lazy(async () => (await import("./DisputeDesk")).DisputeCase);

export const SECTIONS: AdminSection[] = [
  { name: "disputes", label: "Disputes", group: "Queues", order: 25, View: DisputeQueue, Item: DisputeCase },
];
