import "./inbox.css";
import type { Notice } from "../api/generated";
import { useNow } from "../api/time";
import { describeMode } from "../app/league";
import { PlayerName } from "../players/PlayerName";
import { GamePicture } from "../previews/GamePicture";
import { Countdown } from "../ui/time";
import { pathOf, sentenceOf } from "./wording";

/** A notice in words, as a link to what it is about. */
export function NoticeText({ notice }: { notice: Notice }) {
  const [before, after] = sentenceOf(notice);
  const { due_ms, player_id } = notice;
  const now = useNow(due_ms ? 1000 : null);
  return (
    <a class="notice" href={pathOf(notice)}>
      <GamePicture game={notice.game} />
      <span class="grow">
        <span class="notice-sentence">
          {before}
          {player_id ? <PlayerName id={player_id} /> : "all comers"}
          {after}
        </span>{" "}
        <span class="fine">
          {describeMode(notice)}
          {due_ms !== null && due_ms > now && (
            <>
              {" · "}
              <Countdown to={due_ms} /> left
            </>
          )}
        </span>
      </span>
    </a>
  );
}
