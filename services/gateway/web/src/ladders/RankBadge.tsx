import "./ranks.css";
import type { Rank } from "../api/generated";

const SHIELD = "M6 4h20v14c0 5-5 9-10 11C11 27 6 23 6 18z";
const PLAIN = { outline: "M16 4a12 12 0 1 0 0 24 12 12 0 0 0 0-24z", colour: "#b9b2a6" };

/** The outline tells ranks apart where colour does not. A league's own names get the plain one. */
const EMBLEMS: Record<string, typeof PLAIN> = {
  Bronze: { ...PLAIN, colour: "#cf8f5a" },
  Silver: { outline: "M8 5h16l3 3v16l-3 3H8l-3-3V8z", colour: "#c2c9d1" },
  Gold: { outline: SHIELD, colour: "#f2c23e" },
  Platinum: { outline: "M16 2l12 7v14l-12 7-12-7V9z", colour: "#74d6cb" },
  Diamond: { outline: "M16 1l15 15-15 15L1 16z", colour: "#79b4ff" },
  Champion: { outline: "M1 6l9 2 6-6 6 6 9-2-5 16-10 8-10-8z", colour: "#c49bff" },
  "Grand Champion": { outline: "M2 3l8 5 6-7 6 7 8-5-3 19-11 9-11-9z", colour: "#ff8577" },
};
const TIERS = ["I", "II", "III"];

const rankName = ({ name, tier }: Rank) => `${name} ${TIERS[tier - 1] ?? tier}`;

/** A rank's emblem, with a chevron for each tier, and its name. `compact` leaves a phone only the emblem. */
export function RankBadge({ rank, compact }: { rank: Rank; compact?: boolean }) {
  const { outline, colour } = EMBLEMS[rank.name] ?? PLAIN;
  const top = 20 - 2.25 * rank.tier;
  const chevrons = Array.from({ length: rank.tier }, (_, index) => `M11 ${top + 4.5 * index}l5-3.5 5 3.5`);
  return (
    <span class={compact ? "rank compact" : "rank"} title={rankName(rank)}>
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <path class="rank-outline" d={outline} fill={colour} />
        <path class="rank-tier" d={chevrons.join("")} />
      </svg>
      <span>{rankName(rank)}</span>
    </span>
  );
}
