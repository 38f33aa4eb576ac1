import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const TmnfPage = lazy<object>(async () => (await import("./TmnfPage")).TmnfPage);

export const PAGES: Pages = { "/tmnf": () => <TmnfPage /> };
