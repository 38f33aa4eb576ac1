// Ties a court to a match that the league referees.
import type { ClientFrame } from "../api/frames";
import type { Match } from "../api/generated";
import type { Sound } from "../lib/sound";
import { Court, type Steer, ticksIn } from "./court";
import type { Side } from "./engine/flight";
import { afterMove, firstPosition, type Position, sideOf } from "./engine/position";
import type { Setup } from "./engine/rally";

export const PADDLE_EVERY_MS = 100;
const REPEAT_AFTER_MS = 500;
/** A page that is drawn, or told of a flight, so much too late must skip ahead to report in time. */
const MOST_BEHIND_MS = 700;

export type Told = Pick<Match, "id" | "status" | "paused" | "moves" | "clock" | "setup">;

interface World {
  send(frame: ClientFrame): void;
  sound(sound: Sound): void;
  /** On the league's clock. */
  now(): number;
}

export class LiveCourt {
  readonly court: Court;
  /** After the moves that the league has told. */
  private stored: Position;
  private told = 0;
  /** This side's own reports, which are shown at once and repeated until the league has them. */
  private unconfirmed: { move: string; ply: number; sentMs: number }[] = [];

  /** A spectator has no seat. */
  constructor(
    private match: Told,
    private readonly seat: Side | null,
    steer: Steer,
    private readonly world: World,
  ) {
    this.stored = firstPosition(match.setup as Setup);
    this.court = new Court(this.stored, [seat === 0 ? steer : null, seat === 1 ? steer : null], {
      sound: world.sound,
      report: (move, ply) => {
        this.unconfirmed.push({ move, ply, sentMs: -Infinity });
        this.sendReports();
      },
    });
    this.hear(match);
  }

  hear(match: Told): void {
    const { court, stored: before } = this;
    let surprised = false;
    for (const move of match.moves.slice(this.told)) {
      this.stored = afterMove(this.stored, move);
      // The league has judged this side by something else than it reported, as when a report came too late.
      if (sideOf(move) === this.seat && this.unconfirmed.shift()?.move !== move) surprised = true;
    }
    [this.match, this.told] = [match, Math.max(this.told, match.moves.length)];
    // The last ball of a match is left to fly out.
    const running = match.status === "playing" ? !match.paused : court.running && this.stored.flights.length === 0;
    const isNewFlight = this.stored.tick !== before.tick || this.stored.rally !== before.rally;
    const isOldNews = isNewFlight && this.world.now() - (match.clock?.as_of_ms ?? Infinity) > MOST_BEHIND_MS;
    const inStep = running && court.running && !surprised && !(isOldNews && this.unconfirmed.length === 0);
    if (!inStep) this.unconfirmed = [];
    court.position = this.unconfirmed.reduce((position, { move }) => afterMove(position, move), this.stored);
    court.running = running;
    if (!inStep) this.catchUp();
  }

  advance(ms: number): void {
    const lost = ms > MOST_BEHIND_MS && this.unconfirmed.length === 0;
    if (lost) this.catchUp();
    this.court.advance(lost ? 0 : ms);
  }

  /** It tells the league that the player is there, and the others where to draw them. */
  sendPaddle(figure: string): void {
    if (this.seat === null || this.match.status !== "playing") return;
    this.world.send({
      type: "paddle",
      match_id: this.match.id,
      y: Math.round(this.court.paddles[this.seat].y),
      figure,
    });
    this.sendReports();
  }

  private catchUp(): void {
    const sinceMs = this.court.running ? this.match.clock?.as_of_ms : undefined;
    this.court.jump(sinceMs === undefined ? 0 : ticksIn(this.world.now() - sinceMs));
  }

  private sendReports(): void {
    for (const report of this.unconfirmed) {
      if (this.world.now() - report.sentMs < REPEAT_AFTER_MS) continue;
      const { ply, move } = report;
      report.sentMs = this.world.now();
      this.world.send({ type: "move", id: `contact-${ply}`, match_id: this.match.id, ply, move: move.slice(2) });
    }
  }
}
