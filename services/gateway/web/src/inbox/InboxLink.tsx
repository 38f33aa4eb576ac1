import "./inbox.css";
import { Icon } from "../ui/Icon";
import { unreadCount } from "./inbox";
import { shortCount } from "./tabBadge";

export function InboxLink() {
  const unread = unreadCount.value;
  return (
    <a
      class="icon-button inbox-link"
      href="/inbox"
      title="Inbox"
      aria-label={unread ? `Inbox, ${unread} unread` : "Inbox"}
    >
      <Icon name="bell" />
      {unread > 0 && <span class="inbox-count">{shortCount(unread)}</span>}
    </a>
  );
}
