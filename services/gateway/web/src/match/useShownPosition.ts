import { useEffect } from "preact/hooks";
import type { Match } from "../api/generated";
import { call } from "../api/http";
import type { GameModule, PositionProps } from "../games/game";
import { orToast } from "../ui/toasts";
import type { LiveMatch } from "./liveMatch";

const PAGE_SIZE = 100;

/** The position after `ply` moves, of which the last may be pending. Missing views are fetched on the first look back. */
export function useShownPosition(live: LiveMatch, match: Match, game: GameModule, ply: number): PositionProps {
  const pending = live.pending.value;
  const position = game.movesTellAll
    ? { moves: (pending ? [...match.moves, pending.move] : match.moves).slice(0, ply), view: match.view }
    : live.views.nearest(match, ply);
  const missing = position.moves.length > ply;
  useEffect(() => {
    if (missing) void orToast(() => fetchViews(live));
  }, [live, missing]);
  return position;
}

async function fetchViews(live: LiveMatch): Promise<void> {
  const moves = live.match.peek()?.moves ?? [];
  let page_token = "";
  do {
    const page = await call("ListViews", { id: live.id, page_size: PAGE_SIZE, page_token });
    const past = page.items.filter(({ ply }) => ply < moves.length);
    live.views.remember(past.map(({ ply, view }) => ({ moves: moves.slice(0, ply), view })));
    page_token = page.next_page_token;
  } while (page_token);
}
