import { useEffect } from "preact/hooks";
import { markRead, newestNotices } from "../inbox/inbox";
import { clanOf } from "../inbox/wording";
import { dismissToast } from "../ui/toasts";

/** Opening a clan's page reads the notices about it. Later ones stay unread, since the page does not spell them out. */
export function useNoticesRead(clanId: string): void {
  const loaded = newestNotices.data.value !== undefined;
  useEffect(() => {
    if (!loaded) return;
    for (const notice of newestNotices.data.peek()?.items ?? []) {
      if (notice.read || clanOf(notice) !== clanId) continue;
      dismissToast(notice.subject_id);
      // If this fails, the notice merely stays unread.
      markRead({ subject_id: notice.subject_id, up_to: notice.number }).catch(() => {});
    }
  }, [clanId, loaded]);
}
