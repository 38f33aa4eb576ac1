import { current, isMuted, isPlaying, resume } from "./jukebox";

const GESTURES = ["click", "keydown"];

/** A browser lets a page sound only after a click or a key. Returns the function that stops waiting for one. */
export function startWhenAllowed(): () => void {
  const forget = () => {
    for (const gesture of GESTURES) removeEventListener(gesture, onGesture);
  };
  function start() {
    forget();
    if (!current.peek() && !isPlaying.peek() && !isMuted.peek()) resume();
  }
  function onGesture({ target }: Event) {
    // The player's own buttons decide for themselves, and some keys, such as Escape, allow no sound.
    if ((target as Partial<Element>).closest?.(".music-player button")) return;
    if (navigator.userActivation?.hasBeenActive ?? true) start();
  }
  if (navigator.userActivation?.hasBeenActive) start();
  else for (const gesture of GESTURES) addEventListener(gesture, onGesture);
  return forget;
}
