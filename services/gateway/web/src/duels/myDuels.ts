// The player's search, invites and ready check for a casual 1v1, wherever in the league they are.
import { computed, effect, signal, untracked } from "@preact/signals";
import { isBarred, myId } from "../account/session";
import type { DuelInvite, MyDuels } from "../api/generated";
import { call } from "../api/http";
import { Query } from "../api/query";
import { playSound } from "../lib/sound";
import { nameOf } from "../players/directory";
import { goToRoom } from "../rooms/myRooms";
import { toast } from "../ui/toasts";
import { isRunning, newsBetween } from "./news";

/** Hints may be lost, and a missed ready check costs the match. */
const POLL_WHILE_WAITING_MS = 3000;

export const myDuels = new Query("GetMyDuels", {}, [["me", "duels"]]);

/** The room whose page shows its own rematch, so that the bar does not. */
export const shownRematchOf = signal<string | null>(null);

export const runningCheck = computed(() => {
  const check = myDuels.data.value?.ready_check;
  return check && isRunning(check) ? check : null;
});

const isWaiting = computed(() => {
  const state = myDuels.data.value;
  return Boolean(state?.search || state?.invites.length || runningCheck.value);
});

/** Does something, and then looks at what came of it, also after a refusal. */
export const thenRefresh = <T>(work: Promise<T>) => work.finally(() => myDuels.refresh());

export function startDuels(): void {
  effect(() => (myId.value && !isBarred.value ? untracked(() => myDuels.start()) : undefined));
  effect(() => {
    if (!isWaiting.value) return;
    const timer = setInterval(() => myDuels.refresh(), POLL_WHILE_WAITING_MS);
    return () => clearInterval(timer);
  });
  let earlier: MyDuels | undefined;
  effect(() => {
    const state = myDuels.data.value;
    untracked(() => earlier && state && announce(earlier, state));
    earlier = state;
  });
}

function announce(before: MyDuels, after: MyDuels): void {
  const news = newsBetween(before, after, myId.value);
  if (news.invited) playSound("notice");
  if (news.ended) toast(news.ended);
  for (const { id } of news.answered) call("GetDuelInvite", { id }).then(tellFate, () => {});
  if (news.roomId) {
    playSound("start");
    goToRoom(news.roomId);
  }
}

function tellFate(invite: DuelInvite): void {
  const name = (invite.to && nameOf(invite.to.player_id)) ?? "Your opponent";
  if (invite.ended) toast(invite.ended);
  else if (invite.status === "declined") toast(`${name} declined.`);
  else if (invite.status === "lapsed") toast(`${name} did not answer in time.`);
}
