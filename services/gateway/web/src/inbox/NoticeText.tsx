import "./inbox.css";
import type { Notice } from "../api/generated";
import { useNow } from "../api/time";
import { ClanName, Emblem } from "../clans/ClanLink";
import { clans } from "../clans/directory";
import { PlayerName } from "../players/PlayerName";
import { GamePicture } from "../previews/GamePicture";
import { Icon } from "../ui/Icon";
import { Countdown } from "../ui/time";
import { Topic } from "./Topic";
import { clanOf, pathOf, sentenceOf } from "./wording";

/** A notice in words, as a link to what it is about. */
export function NoticeText({ notice }: { notice: Notice }) {
  const clanId = clanOf(notice);
  const ofStanding = /^(fair|trust)-/.test(notice.kind);
  const ofPayouts = notice.kind.startsWith("payout-");
  const { due_ms, player_id } = notice;
  const now = useNow(due_ms ? 1000 : null);
  function worded(piece: string) {
    if (piece === "@") return player_id ? <PlayerName id={player_id} /> : "all comers";
    return piece === "#" && clanId ? <ClanName id={clanId} /> : piece;
  }
  return (
    <a class="notice" href={pathOf(notice)}>
      {clanId ? (
        <Emblem id={clanId} tag={clans.get(clanId)?.tag} />
      ) : ofStanding || ofPayouts ? (
        <span class="notice-icon">
          <Icon name={ofPayouts ? "trophy" : "shield"} />
        </span>
      ) : (
        <GamePicture game={notice.game} />
      )}
      <span class="grow">
        <span class="notice-sentence">{sentenceOf(notice).map(worded)}</span>{" "}
        <span class="fine">
          <Topic notice={notice} />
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
