import { lazy } from "../app/lazy";
import type { Pages } from "../app/pages";

const NewPage = lazy(async () => (await import("./plan/NewPage")).NewPage);
const EditPage = lazy(async () => (await import("./plan/EditPage")).EditPage);
const EntriesPage = lazy(async () => (await import("./entries/EntriesPage")).EntriesPage);
const PrizesPage = lazy(async () => (await import("./PrizesPage")).PrizesPage);
const DeskPage = lazy(async () => (await import("./desk/DeskPage")).DeskPage);
const DrawPage = lazy(async () => (await import("./draw/DrawPage")).DrawPage);

export const PAGES: Pages = {
  "/tournaments/new": () => <NewPage />,
  "/tournaments/*/edit": (id) => <EditPage id={id} />,
  "/tournaments/*/entries": (id) => <EntriesPage id={id} />,
  "/tournaments/*/prizes": (id) => <PrizesPage id={id} />,
  "/tournaments/*/desk": (id) => <DeskPage id={id} />,
  "/tournaments/*/draw": (id) => <DrawPage id={id} />,
};
