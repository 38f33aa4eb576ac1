import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const RoomPage = lazy(async () => (await import("./RoomPage")).RoomPage);

export const PAGES: Pages = {
  "/room/*": (id) => <RoomPage id={id} />,
};
