import "./previews.css";
import type { Match } from "../api/generated";
import { gameCode } from "../games/registry";
import { HYPER, HyperPreview } from "../hyper/parts";
import { PONG, PongPreview } from "../pong/parts";

/** A list has no `view`, so most games show their position only once the match has come from the socket. */
export function MiniBoard({ match }: { match: Pick<Match, "game" | "moves" | "view"> }) {
  const Preview =
    match.game === PONG
      ? PongPreview
      : match.game === HYPER
        ? HyperPreview
        : gameCode(match.game)?.read().code?.Preview;
  return <div class="mini-board">{Preview && <Preview moves={match.moves} view={match.view} />}</div>;
}
