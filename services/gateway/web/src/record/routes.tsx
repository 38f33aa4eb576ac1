import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const RecordPage = lazy(async () => (await import("./RecordPage")).RecordPage);
const EntryListPage = lazy(async () => (await import("./EntryListPage")).EntryListPage);

export const PAGES: Pages = {
  "/record": () => <RecordPage />,
  "/record/entry-lists/*": (id) => <EntryListPage id={id} />,
};
