import "./players.css";
import { useState } from "preact/hooks";
import type { Player } from "../api/generated";

/** Mirrored blocks on a grid of five, and a hue, both read from the end of the key. Vanity keys share their start. */
function pattern(id: string) {
  const bits = Number.parseInt(id.slice(-4), 16) || 0;
  let path = "";
  for (let cell = 0; cell < 15; cell++) {
    const [x, y] = [Math.floor(cell / 5), cell % 5];
    if ((bits >> cell) & 1 || cell === 12) path += `M${x + 1} ${y + 1}h1v1h-1zM${5 - x} ${y + 1}h1v1h-1z`;
  }
  return { path, hue: (Number.parseInt(id.slice(-8, -4), 16) || 0) % 360 };
}

export function Avatar({ id, player, large }: { id: string; player: Player | undefined; large?: boolean }) {
  const [broken, setBroken] = useState<string | null>(null);
  const look = large ? "avatar large" : "avatar";
  const picture = player?.picture;
  if (picture && picture !== broken) {
    return <img class={look} src={picture} alt="" referrerpolicy="no-referrer" onError={() => setBroken(picture)} />;
  }
  const { path, hue } = pattern(id);
  const saturation = player?.deleted ? 0 : 1;
  return (
    <svg class={look} viewBox="0 0 7 7" aria-hidden="true">
      <rect width="7" height="7" fill={`hsl(${hue} ${42 * saturation}% 27%)`} />
      <path d={path} fill={`hsl(${hue} ${80 * saturation}% 74%)`} />
    </svg>
  );
}
