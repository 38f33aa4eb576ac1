import type { AdminSection } from "../admin/AdminPage";
import { lazy } from "../app/lazy";

const HiddenChat = lazy<object>(async () => (await import("./HiddenChat")).HiddenChat);

export const SECTIONS: AdminSection[] = [{ name: "chat", label: "Chat", group: "People", order: 70, View: HiddenChat }];
