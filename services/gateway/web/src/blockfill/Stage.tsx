import "./stage.css";
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { playSound } from "../lib/sound";
import { type Game, type Happening, TICKS_PER_S } from "./engine/types";
import { Painter } from "./painter";
import { msOf, runTime } from "./ticks";

export interface Frame {
  game: Game | null;
  /** Ticks behind the player's best. */
  behind?: number | null;
}

interface StageProps {
  /** Brings the game up to this instant. It is asked before each frame of the screen. */
  frameAt(nowMs: number): Frame;
  /** Shown while there is no game. */
  blocks: number | undefined;
  /** Whether what happens now is heard and flashes. */
  isLive?(): boolean;
  /** Lies over the well. */
  children?: ComponentChildren;
}

function soundOf(happening: Happening) {
  if (happening.kind !== "lock") return happening.kind;
  return happening.cleared.length === 4 ? "clearFour" : happening.cleared.length ? "clear" : "lock";
}

export function Stage(props: StageProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const figures = useSignal(figuresOf({ game: null }));
  useLayoutEffect(() => {
    const element = canvas.current;
    const pen = element?.getContext("2d");
    if (!element || !pen) return;
    const painter = new Painter(pen);
    let shown: Game | null = null;
    let shownAs = "";
    const onHappening = (happening: Happening) => {
      shownAs = "";
      if (latest.current.isLive?.() === false) return;
      playSound(soundOf(happening));
      if (happening.kind === "lock") painter.flash(happening);
    };
    const paint = (nowMs: number) => {
      const frame = latest.current.frameAt(nowMs);
      const { game } = frame;
      if (game) game.onHappening = onHappening;
      const next = figuresOf(frame);
      if (JSON.stringify(next) !== JSON.stringify(figures.peek())) figures.value = next;
      const falling = game ? `${game.piece} ${game.cells().join(" ")}` : "none";
      if (game === shown && falling === shownAs && !painter.isAnimating) return;
      [shown, shownAs] = [game, falling];
      painter.paint(game, nowMs);
      // All that can be read of a canvas from outside, which the browser tests steer by.
      element.dataset.falling = falling;
    };
    let request = requestAnimationFrame(function eachFrame(nowMs) {
      request = requestAnimationFrame(eachFrame);
      paint(nowMs);
    });
    const observer = new ResizeObserver(() => {
      painter.resize(element.clientWidth);
      painter.paint(shown, performance.now());
    });
    painter.resize(element.clientWidth);
    observer.observe(element);
    return () => {
      cancelAnimationFrame(request);
      observer.disconnect();
    };
  }, [figures]);
  return (
    <section class="blockfill-stage always-dark" aria-label="Game" tabIndex={-1}>
      <canvas ref={canvas} role="img" aria-label="The well, with the held piece and the next five" />
      <span class="side-label left">Hold</span>
      <span class="side-label right">Next</span>
      <Figures figures={figures} blocks={props.blocks} />
      {props.children && <div class="over-well">{props.children}</div>}
    </section>
  );
}

function figuresOf({ game, behind = null }: Frame) {
  const ticks = game ? game.tick + Number(game.status === "finished") : 0;
  return {
    left: game && Math.max(0, game.setup.blocks - game.mined),
    time: runTime(msOf(ticks)),
    pieces: game?.placed ?? 0,
    speed: (ticks && game ? (game.placed * TICKS_PER_S) / ticks : 0).toFixed(2),
    behind,
  };
}

/** Apart from the stage, so that only this renders sixty times a second. */
function Figures({ figures, blocks }: { figures: Signal<ReturnType<typeof figuresOf>>; blocks: number | undefined }) {
  const { left, time, pieces, speed, behind } = figures.value;
  return (
    <>
      <dl class="figures left">
        {behind !== null && (
          <Figure name="To your best" look={behind > 0 ? "bad" : "good"}>
            {`${behind > 0 ? "+" : "−"}${(Math.abs(behind) / TICKS_PER_S).toFixed(2)}`}
          </Figure>
        )}
        <Figure name="Pieces">{pieces}</Figure>
        <Figure name="Pieces/s">{speed}</Figure>
        <Figure name="Time">{time}</Figure>
      </dl>
      <dl class="figures right">
        <Figure name="Blocks left" look="large">
          {left ?? blocks ?? "–"}
        </Figure>
      </dl>
    </>
  );
}

function Figure({ name, look, children }: { name: string; look?: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd class={look}>{children}</dd>
    </div>
  );
}
