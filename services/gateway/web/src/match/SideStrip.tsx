import type { ComponentChildren } from "preact";
import type { Match, RatingChange } from "../api/generated";
import { useQuery } from "../api/query";
import { sideName } from "../app/league";
import { signed } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { Icon } from "../ui/Icon";
import { isPractice } from "./kinds";
import { playerOf, SideName } from "./SideName";

interface Props {
  match: Match;
  side: number;
  place: string;
  change: RatingChange | undefined;
  children: ComponentChildren;
}

export function RatingDelta({ change }: { change: RatingChange }) {
  const delta = change.after - change.before;
  return <strong class={delta > 0 ? "good" : delta < 0 ? "bad" : undefined}>{signed(delta)}</strong>;
}

/** Who plays a side, their rating, and what the game has to say about them. */
export function SideStrip({ match, side, place, change, children }: Props) {
  const id = playerOf(match, side);
  const ratings = useQuery("ListPlayerRatings", id && !isPractice(match) ? { id } : null, [
    `player:${id}`,
    "ratings",
  ]).data;
  const kind = match.kind === "rated" ? "rated" : "casual";
  const own = ratings?.items.find((each) => each.game === match.game && each.mode === match.mode && each.kind === kind);
  return (
    <section class={`match-side ${place}`} aria-label={sideName(match.game, side)}>
      <div class="match-player">
        {id ? (
          <PlayerLink id={id} />
        ) : (
          <span class="player">
            <span class="avatar match-bot">
              <Icon name="bot" />
            </span>
            <SideName match={match} side={side} />
          </span>
        )}
        <span class="quiet digits">
          {change?.before ?? own?.rating ?? ratings?.starting_rating} {change && <RatingDelta change={change} />}
        </span>
      </div>
      <div class="match-tally fine">{children}</div>
    </section>
  );
}
