import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const BotPage = lazy(async () => (await import("./BotPage")).BotPage);

export const PAGES: Pages = { "/pong": () => <BotPage /> };
