import { batch, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { MatchFrame, MoveFrame } from "../api/frames";
import type { Match, Problem } from "../api/generated";
import { isPassing } from "../api/problem";
import { type Socket, socket } from "../api/socket";
import { leagueNow } from "../api/time";
import { randomId } from "../lib/random";
import { PastViews } from "./pastViews";

const RETRY_MS = 300;

/** The player's own move, shown at once and sent until the league has stored or refused it. */
export interface PendingMove {
  id: string;
  ply: number;
  move: string;
  seenEvent: number;
  playedMs: number;
}

export function seatOf(match: Match, playerId: string | null): number | null {
  const seat = match.sides.findIndex((side) => playerId !== null && side.player_ids.includes(playerId));
  return seat < 0 ? null : seat;
}

function afterMove(match: Match, frame: MoveFrame): Match {
  const { move, side, turn, clock, draw_offer, takeback, view, event_number } = frame;
  const moves = [...match.moves, move];
  const move_clocks_ms = [...match.move_clocks_ms, clock?.remaining_ms[side] ?? 0];
  const move_sides = [...match.move_sides, side];
  return { ...match, moves, move_sides, move_clocks_ms, turn, clock, draw_offer, takeback, view, event_number };
}

/** One match as the socket tells it. */
export class LiveMatch {
  readonly match = signal<Match | undefined>(undefined);
  readonly pending = signal<PendingMove | null>(null);
  /** Why the last move was taken off the board again. */
  readonly refusedMove = signal<Problem | null>(null);
  readonly views = new PastViews();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly id: string,
    private readonly wire: Pick<Socket, "follow" | "send">,
  ) {}

  start(): () => void {
    const unfollow = this.wire.follow(this.id, (frame) => batch(() => this.receive(frame)));
    return () => {
      clearTimeout(this.retry);
      unfollow();
    };
  }

  play(move: string): void {
    const match = this.match.peek();
    if (match?.status !== "playing" || this.pending.peek()) return;
    const [ply, seenEvent] = [match.moves.length, match.event_number];
    this.pending.value = { id: randomId(), ply, move, seenEvent, playedMs: leagueNow() };
    this.sendPending();
  }

  /** Takes a match that came over HTTP, unless the socket has already told more. */
  adopt(match: Match): void {
    const known = this.match.peek();
    if (known && match.event_number <= known.event_number && match.revision <= known.revision) return;
    batch(() => this.show(match));
  }

  private receive(frame: MatchFrame): void {
    const known = this.match.peek();
    if (frame.type === "error") this.fail(frame.id, frame.problem);
    else if (frame.type === "match") {
      if (!known || frame.match.event_number >= known.event_number) this.show(frame.match);
      this.sendPending();
    } else if (known && frame.event_number > known.event_number) {
      if (frame.ply === known.moves.length) this.show(afterMove(known, frame));
      else this.askForSnapshot();
    }
  }

  private show(match: Match): void {
    this.match.value = match;
    this.views.remember([match]);
    if (match.status !== "playing" || match.moves.length !== this.pending.peek()?.ply) this.pending.value = null;
  }

  private fail(frameId: unknown, problem: Problem): void {
    const passing = isPassing(problem) || problem.status === 429;
    const aboutMove = frameId != null;
    if (aboutMove && frameId !== this.pending.peek()?.id) return;
    if (aboutMove && !passing) {
      this.pending.value = null;
      this.refusedMove.value = problem;
      this.askForSnapshot();
    }
    if (!passing) return;
    // The snapshot says whether the move arrived after all, and brings on its repetition if not.
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.askForSnapshot(), RETRY_MS);
  }

  private askForSnapshot(): void {
    this.wire.send({ type: "follow", match_id: this.id });
  }

  private sendPending(): void {
    const pending = this.pending.peek();
    if (!pending) return;
    const { id, ply, move, seenEvent } = pending;
    this.wire.send({ type: "move", id, match_id: this.id, ply, move, seen_event: seenEvent });
  }
}

export function useLiveMatch(id: string): LiveMatch {
  const live = useMemo(() => new LiveMatch(id, socket), [id]);
  useLayoutEffect(() => live.start(), [live]);
  return live;
}
