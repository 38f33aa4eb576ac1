import "./music.css";
import { useEffect } from "preact/hooks";
import { IconButton } from "../ui/buttons";
import { startWhenAllowed } from "./autoplay";
import {
  current,
  isMuted,
  isPlaying,
  pause,
  play,
  resume,
  setMuted,
  setVolume,
  stop,
  trouble,
  volume,
} from "./jukebox";

/** The shuffled playlist, for as long as this is on the page. With `autoplay`, it starts by itself unless muted. */
export function MusicPlayer({ autoplay = false }: { autoplay?: boolean }) {
  const [track, playing, muted] = [current.value, isPlaying.value, isMuted.value];
  useEffect(() => stop, []);
  useEffect(() => (autoplay && !muted ? startWhenAllowed() : undefined), [autoplay, muted]);
  return (
    <section class="music-player" aria-label="Music player">
      <PlayButton
        playing={playing}
        label={playing ? "Pause the music" : "Play music"}
        onClick={playing ? pause : resume}
      />
      <IconButton icon="last" label="Next track" onClick={() => void play()} />
      <p class="music-now" role="status">
        <bdi>{track?.title ?? "Music"}</bdi>
        <span class={trouble.value ? "fine bad" : "fine"}>
          {trouble.value ??
            (track ? [track.author, track.licence].filter(Boolean).join(" · ") : "Every track, shuffled")}
        </span>
      </p>
      <span class="music-volume">
        <IconButton
          icon={muted ? "muted" : "sound"}
          label={muted ? "Unmute the music" : "Mute the music"}
          onClick={() => setMuted(!muted)}
        />
        <input
          type="range"
          aria-label="Music volume"
          min={0}
          max={100}
          step={5}
          value={muted ? 0 : Math.round(volume.value * 100)}
          onInput={(event) => setVolume(event.currentTarget.valueAsNumber / 100)}
        />
      </span>
    </section>
  );
}

export function PlayButton({ playing, label, onClick }: { playing: boolean; label: string; onClick(): void }) {
  return (
    <button type="button" class="icon-button music-play" aria-label={label} title={label} onClick={onClick}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={playing ? "M7 5.5h2.5v13H7zM14.5 5.5H17v13h-2.5z" : "M8 5.5v13L18.5 12z"} />
      </svg>
    </button>
  );
}
