// What the player has going on, wherever in the league they are.

import { computed, effect, signal, untracked } from "@preact/signals";
import { actorId, isBarred, myId } from "../account/session";
import type { Invite, Match } from "../api/generated";
import { call } from "../api/http";
import { Query } from "../api/query";
import { WholeList } from "../api/wholeList";
import { MatchPage } from "../app/pages";
import { navigate, route } from "../app/router";
import { gameCode } from "../games/registry";
import { HYPER, HyperMatch } from "../hyper/parts";
import { playSound } from "../lib/sound";
import { isOutOf } from "../match/kinds";
import { playerById } from "../players/directory";
import { PONG, PongTable } from "../pong/parts";
import { toast } from "../ui/toasts";

/** Hints may be lost, and a missed start costs the game. */
const POLL_WHILE_WAITING_MS = 3000;

export const mySearch = new Query("GetMySearch", {}, [["me", "search", "matches"]]);
export const myInvites = new WholeList("ListMyInvites", {}, [["me", "invites", "matches"]]);
export const myMatches = new WholeList("ListMyMatches", { status: "playing", refereed: true }, [["me", "matches"]]);
export const myWaitingGames = new WholeList("ListMyWaitingGames", {}, [["me", "waiting-games"]]);

/** The match whose page is open. That page tells of it, so the bar does not. */
export const shownMatchId = signal<string | null>(null);

/** Whether someone is waiting at the other side of the board. A bot is patient. */
export const isLive = (match: Match) => match.live && match.kind !== "practice";

/** Whether the player must stay at it. Whoever is out of a table's game only watches. */
export const holdsMe = (match: Match) => isLive(match) && !isOutOf(match, actorId.value);

const awaitedGame = computed(
  () =>
    mySearch.data.value?.search?.game ??
    myInvites.data.value?.items.find((invite) => invite.live)?.game ??
    myWaitingGames.data.value?.items[0]?.game,
);

const knownMatches = new Set<string>();

export function goToMatch(id: string): void {
  knownMatches.add(id);
  if (route.peek().path !== `/match/${id}`) navigate(`/match/${id}`);
}

export function startActivity(): void {
  const queries = [mySearch, myInvites, myMatches, myWaitingGames];
  effect(() => {
    if (!actorId.value || isBarred.value) return;
    const allowed = myId.value ? queries : [myMatches];
    const stops = untracked(() => allowed.map((query) => query.start()));
    return () => {
      for (const stop of stops) stop();
    };
  });
  effect(() => {
    if (!awaitedGame.value) return;
    MatchPage.preload();
    (awaitedGame.value === PONG
      ? PongTable
      : awaitedGame.value === HYPER
        ? HyperMatch
        : gameCode(awaitedGame.value)
    )?.preload();
    const timer = setInterval(() => {
      for (const query of queries) query.refresh();
    }, POLL_WHILE_WAITING_MS);
    return () => {
      clearInterval(timer);
      myMatches.refresh();
    };
  });
  effect(() => {
    const matches = myMatches.data.value?.items ?? [];
    untracked(() => matches.forEach(greet));
  });
  let wasSearching = false;
  effect(() => {
    const state = mySearch.data.value;
    if (wasSearching && !state?.search && state?.ended) toast(state.ended);
    wasSearching = Boolean(state?.search);
  });
  let earlier: Invite[] | undefined;
  effect(() => {
    const invites = myInvites.data.value?.items;
    untracked(() => earlier && invites && announce(earlier, invites));
    earlier = invites;
  });
}

/** A match that is past its first moves was under way before this page loaded; the bar leads back to it. */
function greet(match: Match): void {
  if (knownMatches.has(match.id)) return;
  knownMatches.add(match.id);
  // In a tournament of simultaneous games, the bar calls the player to the others.
  const atAnother = myMatches.data
    .peek()
    ?.items.some((each) => holdsMe(each) && route.peek().path === `/match/${each.id}`);
  const seat = match.sides.findIndex((side) => side.player_ids.includes(actorId.peek() ?? ""));
  const isNew = match.game === HYPER ? !match.move_sides.includes(seat) : match.moves.length < match.sides.length;
  if (holdsMe(match) && isNew && !atAnother) goToMatch(match.id);
}

function announce(before: Invite[], after: Invite[]): void {
  const missingFrom = (list: Invite[]) => (invite: Invite) => !list.some((each) => each.id === invite.id);
  if (after.filter(missingFrom(before)).some((invite) => invite.live && invite.by !== myId.value)) playSound("notice");
  for (const gone of before.filter(missingFrom(after))) {
    if (gone.by === myId.value) call("GetInvite", { id: gone.id }).then(tellFate, () => {});
  }
}

/** The inbox tells what became of a correspondence challenge, unless the league withdrew it. */
function tellFate(invite: Invite): void {
  const name = invite.to ? playerById(invite.to)?.name : undefined;
  if (invite.ended) toast(invite.ended);
  else if (!invite.live) return;
  else if (invite.status === "declined") toast(`${name ?? "Your opponent"} declined.`);
  else if (invite.status === "lapsed")
    toast(name ? `${name} did not answer in time.` : "Nobody took your challenge in time.");
}
