import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const ChatPage = lazy(async () => (await import("./ChatPage")).ChatPage);

export const PAGES: Pages = {
  "/chat": () => <ChatPage />,
  "/chat/*": (name) => <ChatPage name={name} />,
};
