import "./pong.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Controls } from "./controls";
import type { Court } from "./court";
import { type Side, TICKS_A_SECOND } from "./engine/flight";
import { other, type Pair } from "./engine/position";
import type { Figure } from "./figures";
import { LOOKS } from "./looks";
import { paint } from "./painter";

interface Props {
  court: Court;
  /** The side that is drawn at the left, or on a phone at the bottom. */
  near: Side;
  figures: Pair<Figure>;
  names: Pair<ComponentChildren>;
  /** Null while the paddle is not the viewer's to move. */
  controls: Controls | null;
  advance(ms: number): void;
  /** Lies over the field while no ball is in play. */
  children: ComponentChildren;
}

/** All of a court that is said in words. */
function captionsOf({ score, rally: { event }, running, counting, wait }: Court) {
  const waiting = running && wait > 0;
  return { score, event, waiting, count: waiting && counting ? Math.ceil(wait / TICKS_A_SECOND) : 0 };
}

/** The score, and the field, which is drawn anew for each frame of the screen. */
export function Arena(props: Props) {
  const { court, near, names, controls, children } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [{ score, event, waiting, count }, setCaptions] = useState(() => captionsOf(court));

  useLayoutEffect(() => (canvas.current ? controls?.listen(canvas.current) : undefined), [controls]);
  useLayoutEffect(() => {
    const field = canvas.current;
    const context = field?.getContext("2d", { alpha: false });
    if (!field || !context) return;
    let [lastMs, said, shown] = [performance.now(), "", ""];
    let frame = requestAnimationFrame(function draw(nowMs) {
      const { court, near, figures, advance } = latest.current;
      advance(Math.max(0, nowMs - lastMs));
      lastMs = nowMs;
      frame = requestAnimationFrame(draw);
      const captions = captionsOf(court);
      if (said !== JSON.stringify(captions)) setCaptions(captions);
      said = JSON.stringify(captions);
      const sharpness = Math.min(2, devicePixelRatio);
      const [width, height] = [Math.round(field.clientWidth * sharpness), Math.round(field.clientHeight * sharpness)];
      // A field on which nothing moves costs no battery.
      const moving = court.strays.length > 0 || (court.running && court.tracks.length > 0);
      const paddles = court.paddles.map(({ y }) => Math.round(y / 50));
      const picture = moving ? "" : JSON.stringify([said, width, height, near, figures, paddles]);
      if (picture && picture === shown) return;
      shown = picture;
      if (field.width !== width || field.height !== height) Object.assign(field, { width, height });
      paint(context, court, near, figures);
    });
    return () => cancelAnimationFrame(frame);
  }, []);

  const { pong_width, pong_height } = court.rally.setup;
  const look = event && LOOKS[event];
  return (
    <div class="pong-arena" style={{ "--length": pong_width / pong_height }}>
      <div class="pong-board">
        <div class="pong-name">{names[near]}</div>
        <p class="pong-score digits" role="status" aria-label="Score">
          <span class={`side-${near}`}>{score[near]}</span> :{" "}
          <span class={`side-${other(near)}`}>{score[other(near)]}</span>
        </p>
        <div class="pong-name far">{names[other(near)]}</div>
      </div>
      <div class={`pong-field always-dark${controls ? " steered" : ""}`}>
        <canvas ref={canvas} role="img" aria-label={look ? `The field: ${look.name}` : "The field"} />
        <div class="pong-call" role="status">
          {waiting && look && (
            <p class="pong-announcement">
              <strong>{look.name}</strong> {look.says}
            </p>
          )}
          {count > 0 && (
            <p class="pong-count" aria-hidden="true">
              {count}
            </p>
          )}
        </div>
        {look && !waiting && !children && <p class="pong-event">{look.name}</p>}
        {children && <div class="pong-cover">{children}</div>}
      </div>
    </div>
  );
}
