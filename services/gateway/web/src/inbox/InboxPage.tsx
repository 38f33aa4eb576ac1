import { SignedInOnly } from "../account/SignedInOnly";
import { myId } from "../account/session";
import { myInvites } from "../activity/activity";
import type { Notice } from "../api/generated";
import { useQuery } from "../api/query";
import { useTitle } from "../app/useTitle";
import { InviteAnswers } from "../invites/InviteAnswers";
import { ActionButton, IconButton } from "../ui/buttons";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";
import { Ago } from "../ui/time";
import { markRead, newestNotices, unreadCount } from "./inbox";
import { NostrMessages } from "./NostrMessages";
import { NoticeText } from "./NoticeText";

export function InboxPage() {
  useTitle("Inbox");
  return (
    <div class="page medium">
      <SignedInOnly title="Sign in to read your inbox">{() => <Inbox />}</SignedInOnly>
    </div>
  );
}

function Inbox() {
  const paging = usePaging();
  const answer = useQuery("ListNotices", { page_size: 20, page_token: paging.token }, ["me", "inbox"]);
  const readAll = () => markRead({ up_to: newestNotices.data.value?.items[0]?.number ?? 0 }).then(answer.refresh);
  return (
    <>
      <div class="row">
        <h1 class="grow">Inbox</h1>
        <a class="button small" href="/games">
          Your games
        </a>
        <ActionButton look="small" disabled={unreadCount.value === 0} action={readAll}>
          Mark all read
        </ActionButton>
        <IconButton
          icon="letter"
          label="Choose what is sent over Nostr"
          onClick={() => document.getElementById("nostr")?.scrollIntoView()}
        />
      </div>
      <div class="card stack">
        <Loaded answer={answer}>
          {({ items, next_page_token }) => (
            <>
              {items.length === 0 ? (
                <Empty icon="bell" title="Nothing is waiting for you">
                  <p>Challenges, turns, reminders and rulings arrive here.</p>
                </Empty>
              ) : (
                <ul class="list notices" aria-label="Notices">
                  {items.map((notice) => (
                    <NoticeRow key={notice.number} notice={notice} />
                  ))}
                </ul>
              )}
              <Pager paging={paging} next={next_page_token} />
            </>
          )}
        </Loaded>
      </div>
      <NostrMessages />
    </>
  );
}

function NoticeRow({ notice }: { notice: Notice }) {
  const invite = myInvites.data.value?.items.find((each) => each.id === notice.subject_id && each.by !== myId.value);
  return (
    <li class={notice.read ? undefined : "unread"}>
      {!notice.read && <span class="spoken">Unread:</span>}
      <NoticeText notice={notice} />
      {invite ? (
        <InviteAnswers invite={invite} />
      ) : (
        <span class="fine wide-only">
          <Ago ms={notice.at_ms} />
        </span>
      )}
    </li>
  );
}
