import { useEffect } from "preact/hooks";
import type { Match } from "../api/generated";
import { leagueNow, useNow } from "../api/time";
import { sideName } from "../app/league";
import { HOUR } from "../lib/format";
import { playSound } from "../lib/sound";
import { clockDigits, hoursLeft, isHeld, LOW_TIME_MS, remainingMs, timeForMove } from "./clock";
import { isPractice } from "./kinds";

/** A move that is not confirmed by then has not stopped the league's clock, and the face must not pretend so. */
const LONGEST_STOP_MS = 1500;

interface Props {
  match: Match;
  side: number;
  /** When this side played a move that is not yet confirmed. */
  stoppedMs?: number;
  /** Shown in place of the clock, when looking back. */
  shownMs?: number;
  /** Whether low time is sounded. */
  warns?: boolean;
}

export function ClockFace(props: Props) {
  if (props.match.live) return <LiveClock {...props} />;
  return isPractice(props.match) || props.match.status !== "playing" ? null : <CorrespondenceClock {...props} />;
}

function CorrespondenceClock({ match, side }: Props) {
  const running = match.turn === side;
  const ms = timeForMove(match, side, useNow(running ? 1000 : null));
  return (
    <span
      class={`clock digits hours${running ? " running" : ""}${ms < HOUR ? " low" : ""}`}
      role="timer"
      aria-label={`${sideName(match.game, side)}'s clock`}
    >
      {hoursLeft(ms)}
    </span>
  );
}

function LiveClock({ match, side, stoppedMs, shownMs, warns }: Props) {
  const { clock } = match;
  const ticking = match.status === "playing" && clock?.running_side === side;
  const nearlyOut = clock !== null && remainingMs(clock, side, leagueNow()) < LOW_TIME_MS;
  const now = useNow(ticking ? (nearlyOut ? 50 : 200) : null);
  const stopped = stoppedMs !== undefined && now - stoppedMs < LONGEST_STOP_MS;
  const alarm = Boolean(warns && match.status === "playing" && nearlyOut);
  useEffect(() => {
    if (alarm) playSound("lowTime");
  }, [alarm]);
  if (!clock) return null;
  const ms = shownMs ?? remainingMs(clock, side, stopped ? stoppedMs : now);
  const running = ticking && !stopped && !isHeld(clock, now);
  const { whole, tenths } = clockDigits(ms);
  return (
    <span
      class={`clock digits${running ? " running" : ""}${ms < LOW_TIME_MS ? " low" : ""}`}
      role="timer"
      aria-label={`${sideName(match.game, side)}'s clock`}
    >
      {whole}
      {tenths && <small>{tenths}</small>}
    </span>
  );
}
