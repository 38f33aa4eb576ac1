import { guestId, identified } from "../account/session";
import { goToMatch, myMatches } from "../activity/activity";
import { call } from "../api/http";
import { guestToken, token } from "../api/token";
import { findGame } from "../app/league";
import { navigate } from "../app/router";
import { randomId } from "../lib/random";
import { isGuest } from "../players/guest";

/** Starts a game against a bot and goes to it. Without `side`, the lot decides. */
export async function startPractice(gameId: string, side?: number): Promise<void> {
  await identified();
  if (!token.peek()) guestToken.value ??= `guest.${randomId()}`;
  const match = await call("StartPractice", { game: gameId, side });
  guestId.value = match.players.find(isGuest) ?? guestId.peek();
  goToMatch(match.id);
  myMatches.refresh();
}

export const runningPractice = (gameId: string) =>
  myMatches.data.value?.items.find((match) => match.kind === "practice" && match.game === gameId);

/** Goes back to the practice game that is under way, which a new one would end. */
export async function practise(gameId: string): Promise<void> {
  const running = runningPractice(gameId);
  // The bot of a game in real time plays on a page of its own, in the browser alone.
  if (findGame(gameId)?.real_time) navigate(`/${gameId}`);
  else if (running) goToMatch(running.id);
  else await startPractice(gameId);
}
