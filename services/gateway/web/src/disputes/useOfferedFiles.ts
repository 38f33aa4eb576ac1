import { useEffect } from "preact/hooks";

/** Takes the files that are dropped or pasted anywhere on the page. */
export function useOfferedFiles(take: (files: File[]) => Promise<void>) {
  useEffect(() => {
    const receive = (event: Event, data: DataTransfer | null) => {
      if (!data?.types.includes("Files")) return;
      // Otherwise the browser would leave the page to show the file.
      event.preventDefault();
      if (event.type !== "dragover") void take([...data.files]);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    addEventListener("dragover", (event) => receive(event, event.dataTransfer), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    return () => listening.abort();
  });
}
