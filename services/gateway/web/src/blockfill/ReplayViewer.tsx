import "./replay.css";
import { type Signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { useKeys } from "../lib/useKeys";
import { PlayButton } from "../music/MusicPlayer";
import { ACTIONS } from "./controls";
import { TICKS_PER_S } from "./engine/types";
import type { Playback } from "./playback";
import { type Frame, Stage } from "./Stage";
import { msOf, runTime } from "./ticks";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const JUMP_TICKS = 5 * TICKS_PER_S;
/** After a longer gap between frames the tab was hidden, and the replay goes on from where it was. */
const LONGEST_FRAME_MS = 250;

export function ReplayViewer({ playback, ticks }: { playback: Playback; ticks: number }) {
  const last = ticks - 1;
  /** In ticks, with a fraction. */
  const position = useSignal(0);
  const playing = useSignal(true);
  const speed = useSignal(1);
  const pressed = useSignal("");
  const clock = useRef({ frameMs: 0, seeking: false }).current;

  function frameAt(nowMs: number): Frame {
    const passed = clock.frameMs ? Math.min(nowMs - clock.frameMs, LONGEST_FRAME_MS) : 0;
    clock.frameMs = nowMs;
    if (playing.value) position.value = Math.min(last, position.value + (passed * speed.value * TICKS_PER_S) / 1000);
    if (position.value === last) playing.value = false;
    const game = playback.seek(Math.floor(position.value));
    clock.seeking = false;
    pressed.value = game.status === "playing" ? [...game.keysDown].join() : "";
    return { game };
  }
  function seek(tick: number) {
    clock.seeking = true;
    position.value = Math.max(0, Math.min(last, tick));
  }
  function step(by: number) {
    playing.value = false;
    seek(position.value + by);
  }
  function toggle() {
    if (position.value === last) seek(0);
    playing.value = !playing.value;
  }

  useKeys({
    k: toggle,
    ArrowLeft: () => seek(position.value - JUMP_TICKS),
    ArrowRight: () => seek(position.value + JUMP_TICKS),
    ",": () => step(-1),
    ".": () => step(1),
  });
  return (
    <>
      <Stage frameAt={frameAt} blocks={playback.game.setup.blocks} isLive={() => !clock.seeking && speed.value <= 2} />
      <div class="row blockfill-transport">
        <PlayButton playing={playing.value} label={playing.value ? "Pause" : "Play"} onClick={toggle} />
        <Scrubber position={position} last={last} onSeek={seek} />
        <select
          class="input"
          aria-label="Speed"
          value={speed.value}
          onChange={(event) => (speed.value = Number(event.currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
      </div>
      <Presses pressed={pressed} />
    </>
  );
}

function Scrubber({ position, last, onSeek }: { position: Signal<number>; last: number; onSeek(tick: number): void }) {
  const tick = Math.floor(position.value);
  return (
    <input
      type="range"
      class="grow"
      aria-label="Position"
      aria-valuetext={runTime(msOf(tick))}
      min={0}
      max={last}
      value={tick}
      onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
    />
  );
}

function Presses({ pressed }: { pressed: Signal<string> }) {
  const down = pressed.value.split(",");
  return (
    <div class="row blockfill-presses" aria-hidden="true">
      {ACTIONS.filter(([action]) => action !== "restart").map(([action, name]) => (
        <span key={action} class={down.includes(action) ? "badge accent" : "badge"}>
          {name}
        </span>
      ))}
    </div>
  );
}
