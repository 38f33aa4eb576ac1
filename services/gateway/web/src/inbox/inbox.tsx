// The newest notices, wherever in the league the player is: counted, announced, and marked as read.
import { computed, effect, signal, untracked } from "@preact/signals";
import { myId } from "../account/session";
import { holdsMe, myInvites, myMatches, shownMatchId } from "../activity/activity";
import type { Notice } from "../api/generated";
import { call } from "../api/http";
import { Query } from "../api/query";
import { route } from "../app/router";
import { playSound } from "../lib/sound";
import { stored } from "../lib/stored";
import { dismissToast, toast } from "../ui/toasts";
import { NoticeText } from "./NoticeText";
import { startTabBadge } from "./tabBadge";
import { pathOf } from "./wording";

/** Long enough for a tab that is in view to sound a notice first. */
const HIDDEN_TAB_DELAY_MS = 700;
const TOLD_IN_THE_BAR = ["invite", "duel-invite", "duel-rematch", "duel-ready", "game-waiting", "game-begun"];

export const newestNotices = new Query("ListNotices", { page_size: 20 }, [["me", "inbox"]]);
export const unreadCount = computed(() => newestNotices.data.value?.unread ?? 0);

const inView = signal(!document.hidden);
const lastSounded = stored("sounded-notice", "");

/** What the open page is about, if that may have an unread notice. It changes with each new one. */
const seenSubject = computed(() => {
  const inbox = newestNotices.data.value;
  const subject = /^\/(?:match|team-match|room|challenge|invite)\/([\w-]+)/.exec(route.value.path)?.[1];
  if (!inbox || !subject || !inView.value) return null;
  const unread = inbox.items.filter((notice) => !notice.read);
  const number = unread.find((notice) => notice.subject_id === subject)?.number;
  return number || inbox.unread > unread.length ? `${subject} ${number ?? 0}` : null;
});

export async function markRead(request: { up_to: number; subject_id?: string }): Promise<void> {
  await call("ReadNotices", request);
  newestNotices.refresh();
}

export function startInbox(): void {
  startTabBadge(unreadCount);
  document.addEventListener("visibilitychange", () => {
    inView.value = !document.hidden;
  });
  effect(() => (myId.value ? untracked(() => newestNotices.start()) : undefined));
  effect(() => {
    const [subject_id, number] = seenSubject.value?.split(" ") ?? [];
    if (!subject_id) return;
    dismissToast(subject_id);
    // If this fails, the notice merely stays unread.
    markRead({ subject_id, up_to: Number(number) }).catch(() => {});
  });
  effect(() => {
    if (route.value.path !== "/inbox") return;
    for (const notice of newestNotices.data.peek()?.items ?? []) dismissToast(notice.subject_id);
  });
  // A notice that is taken back, as when its challenge is answered, takes its toast along.
  let subjects: string[] = [];
  effect(() => {
    const now = newestNotices.data.value?.items.map((notice) => notice.subject_id) ?? [];
    for (const gone of subjects) if (!now.includes(gone)) dismissToast(gone);
    subjects = now;
  });
  // What was there when the page loaded is counted, not announced.
  let known: number | undefined;
  effect(() => {
    const notices = newestNotices.data.value?.items;
    const fresh = notices?.filter((notice) => known !== undefined && notice.number > known && !notice.read) ?? [];
    known = notices && Math.max(known ?? 0, notices[0]?.number ?? 0);
    untracked(() => announce(fresh.filter((notice) => !isToldElsewhere(notice))));
  });
}

/** The bar shows a live invite, and a match's page shows its own news and its rematch. */
function isToldElsewhere(notice: Notice): boolean {
  const rematchOf = myInvites.data.value?.items.find((invite) => invite.id === notice.subject_id)?.rematch_of;
  const isShownRematch = Boolean(rematchOf) && rematchOf === shownMatchId.value;
  const isShown = [pathOf(notice), `/room/${notice.subject_id}`].includes(route.value.path);
  return TOLD_IN_THE_BAR.includes(notice.kind) || isShown || isShownRematch;
}

function announce(notices: Notice[]): void {
  const [newest] = notices;
  if (!newest) return;
  setTimeout(() => soundOnce(`${newest.subject_id} ${newest.number}`), inView.value ? 0 : HIDDEN_TAB_DELAY_MS);
  // A toast would cover the opponent's clock, so in a live game the bell must do.
  const atBoard = myMatches.data.value?.items.some((match) => match.id === shownMatchId.value && holdsMe(match));
  if (atBoard || route.value.path === "/inbox") return;
  for (const notice of notices.toReversed()) toast({ key: notice.subject_id, content: <NoticeText notice={notice} /> });
}

/** Once in this browser, however many tabs are open. */
function soundOnce(key: string): void {
  if (lastSounded.peek() === key) return;
  lastSounded.value = key;
  playSound("notice");
}
