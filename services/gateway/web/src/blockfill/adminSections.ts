import type { AdminSection } from "../admin/AdminPage";
import { lazy } from "../app/lazy";

const WeeksDesk = lazy<object>(async () => (await import("./WeeksDesk")).WeeksDesk);

export const SECTIONS: AdminSection[] = [
  { name: "blockfill", label: "Blockfill", group: "Competition", order: 70, View: WeeksDesk },
];
