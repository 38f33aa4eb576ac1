import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const WinningsPage = lazy<object>(async () => (await import("./WinningsPage")).WinningsPage);

export const PAGES: Pages = {
  "/winnings": () => <WinningsPage />,
};
