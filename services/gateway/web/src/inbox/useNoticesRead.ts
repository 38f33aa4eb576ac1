import { useEffect } from "preact/hooks";
import { dismissToast } from "../ui/toasts";
import { markRead, newestNotices } from "./inbox";
import { pathOf } from "./wording";

/** Opening a page reads the notices that lead to it. Later ones stay unread, since the page does not spell them out. */
export function useNoticesRead(path: string): void {
  const loaded = newestNotices.data.value !== undefined;
  useEffect(() => {
    if (!loaded) return;
    for (const notice of newestNotices.data.peek()?.items ?? []) {
      if (notice.read || pathOf(notice) !== path) continue;
      dismissToast(notice.subject_id);
      // If this fails, the notice merely stays unread.
      markRead({ subject_id: notice.subject_id, up_to: notice.number }).catch(() => {});
    }
  }, [path, loaded]);
}
