import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";
import { forgetChatWithItsPlayer } from "./kept";

const ChatPage = lazy(async () => (await import("./ChatPage")).ChatPage);

// This is the only file of chat that every page loads.
forgetChatWithItsPlayer();

export const PAGES: Pages = {
  "/chat": () => <ChatPage />,
  "/chat/*": (name) => <ChatPage name={name} />,
};
