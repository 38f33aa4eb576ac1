import "./pairing.css";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { PairingSide, TournamentPairing } from "../api/generated";
import type { Seeds } from "./data";
import { SeedName } from "./EntryName";
import { PairingDialog } from "./PairingDialog";
import { fateOf, gameHref, howDecided, markOf, openGame, shortSource } from "./pairing";

/** The entry whose path is lit: the one under the pointer, or else the one that was tapped. */
export const hovered = signal<number | null>(null);
export const pinned = signal<number | null>(null);
export const litSeed = () => hovered.value ?? pinned.value;

interface CardProps {
  pairing: TournamentPairing;
  seeds: Seeds;
  /** Instead of the pairing's name. */
  title?: string;
}

/** Its name opens its games. */
export function PairingCard({ pairing, seeds, title = pairing.name }: CardProps) {
  const [opened, setOpened] = useState(false);
  const game = openGame(pairing);
  const live = game?.status === "playing" && gameHref(game);
  const notes = [
    pairing.stake > 0 && `Stake ${pairing.stake}`,
    howDecided(pairing) || (pairing.best_of > 1 && `Best of ${pairing.best_of}`),
  ];
  return (
    <div class={`pairing ${pairing.status}${live ? " live" : ""}`}>
      <div class="pairing-head">
        {pairing.games.length > 0 ? (
          <button type="button" aria-haspopup="dialog" onClick={() => setOpened(true)}>
            {title}
          </button>
        ) : (
          <span>{title}</span>
        )}
        {live ? (
          <a href={live} aria-label={`Live: ${pairing.name}`}>
            Live
          </a>
        ) : (
          <small>{notes.filter((note) => note && note !== title).join(" · ")}</small>
        )}
      </div>
      {pairing.sides.map((side, index) => (
        <Side key={index} pairing={pairing} side={side} seeds={seeds} />
      ))}
      {opened && <PairingDialog pairing={pairing} seeds={seeds} onClose={() => setOpened(false)} />}
    </div>
  );
}

function Side({ pairing, side, seeds }: { pairing: TournamentPairing; side: PairingSide; seeds: Seeds }) {
  const { seed } = side;
  if (seed === null) {
    return (
      <div class="pairing-side source" title={side.source}>
        <span>{shortSource(side.source) || "To be decided"}</span>
      </div>
    );
  }
  const fate = fateOf(pairing, side);
  return (
    <button
      type="button"
      class={`pairing-side ${fate}${seed === seeds.mine ? " mine" : ""}`}
      data-seed={seed}
      data-lit={litSeed() === seed || undefined}
      onPointerEnter={({ pointerType }) => {
        if (pointerType === "mouse") hovered.value = seed;
      }}
      onPointerLeave={() => {
        hovered.value = null;
      }}
      onClick={() => {
        pinned.value = pinned.value === seed ? null : seed;
      }}
    >
      <small>{seed}</small>
      <SeedName seeds={seeds} seed={seed} />
      {fate !== "open" && pairing.sides.length <= 2 && <span class="spoken">{fate}</span>}
      <b>{markOf(pairing, side)}</b>
    </button>
  );
}
