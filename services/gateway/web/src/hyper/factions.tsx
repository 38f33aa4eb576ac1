import "./factions.css";

/** Each has a shape and a hatching as well as a colour, so that nobody depends on telling the colours apart. */
export const FACTIONS: Record<string, { name: string; shape: string; hatching: string }> = {
  bitcoiner: {
    name: "Bitcoiner",
    shape: "M-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0",
    hatching: "M3 4a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  },
  fed: { name: "Fed", shape: "M-11-11h22v22h-22z", hatching: "M0 4h8" },
  ecb: { name: "ECB", shape: "M-13.5 0-7-11.5H7L13.5 0 7 11.5H-7z", hatching: "M4 0v8" },
  goldbug: { name: "Goldbug", shape: "M0-14.5 15 0 0 14.5-15 0z", hatching: "M0 8 8 0" },
  shitcoiner: { name: "Shitcoiner", shape: "M-15-9.5h30L6 8 0 14-6 8z", hatching: "M0 0 8 8" },
  nocoiner: {
    name: "Nocoiner",
    shape: "M-6.5-13h13v6.5H13v13H6.5V13h-13V6.5H-13v-13h6.5z",
    hatching: "M2 4h4M4 2v4",
  },
};

export const NEUTRAL_SHAPE = "M-9-7h18a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3h-18a3 3 0 0 1-3-3v-8a3 3 0 0 1 3-3z";

export const factionName = (faction: string | undefined) => FACTIONS[faction ?? ""]?.name ?? "Neutral";

export function Emblem({ faction }: { faction: string | undefined }) {
  return (
    <svg class="hyper-emblem" data-faction={faction} viewBox="-16 -16 32 32" aria-hidden="true">
      <path d={FACTIONS[faction ?? ""]?.shape ?? NEUTRAL_SHAPE} />
    </svg>
  );
}
