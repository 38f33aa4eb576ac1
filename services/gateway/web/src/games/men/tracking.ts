export interface Man {
  side: number;
  place: string;
  king?: boolean;
  /** Drawn smaller, beside the board. */
  inHand?: boolean;
  /** Jumped in a capture that is not yet complete. */
  jumped?: boolean;
}

export interface TrackedMan extends Man {
  id: number;
  /** No longer on the board, and kept so that it can fade. */
  gone?: boolean;
}

let lastId = 0;

/** A view says only where men stand. This tells which is which, so that one that has moved can glide. */
export function track(before: TrackedMan[], now: Man[]): TrackedMan[] {
  const isAt = (man: Man) => (other: Man) => other.side === man.side && other.place === man.place;
  const present = before.filter((man) => !man.gone);
  const left = present.filter((man) => !now.some(isAt(man)));
  const tracked = now.map((man) => {
    const mover = () => left.findIndex((other) => other.side === man.side);
    const earlier = present.find(isAt(man)) ?? (mover() < 0 ? undefined : left.splice(mover(), 1)[0]);
    return { ...man, id: earlier?.id ?? ++lastId };
  });
  const fading = [...before.filter((man) => man.gone), ...left].filter(
    (man, index, all) => !now.some(isAt(man)) && all.findLastIndex(isAt(man)) === index,
  );
  // A steady order keeps the elements in place, which their animations need.
  return [...tracked, ...fading.map((man) => ({ ...man, gone: true }))].sort((a, b) => a.id - b.id);
}

/** For diagrams: each side's places, such as "c3 d4". A capital letter makes a king. */
export const menOn = (...sides: string[]): Man[] =>
  sides.flatMap((places, side) =>
    (places.match(/\S+/g) ?? []).map((place) => ({ side, place: place.toLowerCase(), king: /[A-Z]/.test(place) })),
  );
