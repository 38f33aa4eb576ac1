import type { AdminSection } from "../admin/AdminPage";
import { lazy } from "../app/lazy";

const TmnfDesk = lazy<object>(async () => (await import("./TmnfDesk")).TmnfDesk);

export const SECTIONS: AdminSection[] = [
  { name: "tmnf", label: "TrackMania", group: "Competition", order: 28, View: TmnfDesk },
];
