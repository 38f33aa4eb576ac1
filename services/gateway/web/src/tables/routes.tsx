import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const TablesPage = lazy(async () => (await import("./TablesPage")).TablesPage);
const TablePage = lazy(async () => (await import("./TablePage")).TablePage);

export const PAGES: Pages = {
  "/hyperbitcoinization": () => <TablesPage gameId="hyperbitcoinization" />,
  "/table/*": (id) => <TablePage id={id} />,
};
