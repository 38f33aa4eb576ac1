import type { MusicTrack } from "../api/generated";
import { useQuery } from "../api/query";
import { stopwatch } from "../lib/format";
import { Empty, Loaded } from "../ui/states";
import { current, isPlaying, pause, play, resume } from "./jukebox";
import { MusicPlayer, PlayButton } from "./MusicPlayer";

/** The player, and every installed track with its credit. */
export function MusicCredits() {
  const answer = useQuery("ListMusicTracks", {});
  return (
    <Loaded answer={answer}>
      {({ items }) =>
        items.length === 0 ? (
          <Empty icon="muted" title="No music is installed" />
        ) : (
          <>
            <MusicPlayer />
            <ul class="list" aria-label="Tracks">
              {items.map((track) => (
                <Credit key={track.id} track={track} />
              ))}
            </ul>
          </>
        )
      }
    </Loaded>
  );
}

function Credit({ track }: { track: MusicTrack }) {
  const isCurrent = current.value?.id === track.id;
  const playing = isCurrent && isPlaying.value;
  const credit = [track.author, track.licence, track.style, track.source].filter(Boolean).join(" · ");
  return (
    <li class="music-track" aria-current={isCurrent || undefined}>
      <PlayButton
        playing={playing}
        label={`${playing ? "Pause" : "Play"} ${track.title}`}
        onClick={playing ? pause : isCurrent ? resume : () => void play(track)}
      />
      <p class="grow">
        <bdi>{track.title}</bdi>
        <span class="fine">{credit || "Not credited yet"}</span>
      </p>
      <span class="fine digits">{stopwatch(track.duration_ms)}</span>
    </li>
  );
}
