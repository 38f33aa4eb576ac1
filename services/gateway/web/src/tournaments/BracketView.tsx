import { useMemo } from "preact/hooks";
import type { TournamentPairing } from "../api/generated";
import { useChoice } from "../lib/useChoice";
import { useWidthInRem } from "../lib/useWidthInRem";
import { Select } from "../ui/forms";
import { Icon } from "../ui/Icon";
import {
  columnTitle,
  cutIntoParts,
  firstColumn,
  foremost,
  type Layout,
  layOut,
  type Placed,
  roundsOf,
  shortName,
} from "./bracket";
import type { Seeds } from "./data";
import { litSeed, PairingCard } from "./PairingCard";
import { hasSeed } from "./pairing";
import { Sideways } from "./Sideways";

/** In rem. A link meets a card between its two sides, whose heights are in pairing.css. */
const CARD_WIDTH = 12.5;
const GAP = 1.5;
const ROW_HEIGHT = 5.875;
const LINK_HEIGHT = 3.3;

interface BracketProps {
  name: string;
  pairings: TournamentPairing[];
  seeds: Seeds;
  focus: number | null;
}

/** One tree of a knockout, a part at a time if it is tall, and from a chosen round on if it is wide. */
export function Bracket({ name, pairings, seeds, focus, titled }: BracketProps & { titled: boolean }) {
  const parts = useMemo(() => cutIntoParts(pairings), [pairings]);
  const first = foremost(pairings, focus);
  const [chosen, choose] = useChoice(
    Math.max(
      0,
      parts.findLastIndex((part) => first && part.includes(first)),
    ),
    focus,
  );
  const partName = (index: number) => (index < parts.length - 1 ? `Part ${index + 1}` : "Last rounds");
  const part = parts[chosen] ?? [];
  const [frame, width] = useWidthInRem();
  const inSight = Math.max(1, Math.floor((width + GAP) / (CARD_WIDTH + GAP)));
  const rounds = roundsOf(part);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new result must not move what the reader looks at
  const lookAt = useMemo(() => foremost(part, focus)?.round ?? 0, [chosen, focus]);
  const last = Math.max(0, rounds.length - inSight);
  const [wanted, setFrom] = useChoice(firstColumn(rounds.indexOf(lookAt), inSight), `${chosen} ${focus}`);
  const from = Math.min(wanted, last);
  // Without the earlier rounds, the later ones close ranks.
  // biome-ignore lint/correctness/useExhaustiveDependencies: `rounds` follows from `part`
  const shown = useMemo(() => part.filter(({ round }) => round >= (rounds[from] ?? 0)), [part, from]);
  return (
    <div ref={frame} class="stack">
      {(titled || parts.length > 1 || last > 0) && (
        <div class="row play-controls">
          <h3 class="grow">{name}</h3>
          {parts.length > 1 && (
            <Select
              label="Show"
              value={String(chosen)}
              options={parts.map((_, index) => [String(index), partName(index)])}
              onChange={(value) => choose(Number(value))}
            />
          )}
          {last > 0 && (
            <div class="row">
              <button
                type="button"
                class="button small"
                aria-label={`${name}: earlier rounds`}
                disabled={from === 0}
                onClick={() => setFrom(from - 1)}
              >
                <Icon name="back" />
                Earlier
              </button>
              <button
                type="button"
                class="button small"
                aria-label={`${name}: later rounds`}
                disabled={from === last}
                onClick={() => setFrom(from + 1)}
              >
                Later
                <Icon name="forward" />
              </button>
            </div>
          )}
        </div>
      )}
      <Tree key={`${chosen} ${from}`} name={name} pairings={shown} seeds={seeds} headed />
    </div>
  );
}

export function Tree({ name, pairings, seeds, headed }: Omit<BracketProps, "focus"> & { headed?: boolean }) {
  const layout = useMemo(() => layOut(pairings), [pairings]);
  return (
    <Sideways label={name}>
      <div class="bracket" style={{ gap: `${GAP}rem` }}>
        <Links layout={layout} />
        {layout.columns.map((cards, index) => (
          <div key={index} style={{ width: `${CARD_WIDTH}rem` }}>
            {headed && cards[0] && <p class="bracket-title">{columnTitle(cards[0].pairing)}</p>}
            <ol style={{ height: `${layout.rows * ROW_HEIGHT}rem` }}>
              {cards.map(({ pairing, row }) => (
                <li key={pairing.id} style={{ top: `${row * ROW_HEIGHT}rem` }}>
                  <PairingCard pairing={pairing} seeds={seeds} title={shortName(pairing)} />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Sideways>
  );
}

function Links({ layout: { columns, links, rows } }: { layout: Layout }) {
  const width = Math.max(0, columns.length * (CARD_WIDTH + GAP) - GAP);
  const height = rows * ROW_HEIGHT;
  const x = ({ column }: Placed) => column * (CARD_WIDTH + GAP);
  const y = ({ row }: Placed) => row * ROW_HEIGHT + LINK_HEIGHT;
  const path = (some: Layout["links"]) =>
    some.map(([from, to]) => `M${x(from) + CARD_WIDTH} ${y(from)}H${x(to) - GAP / 2}V${y(to)}H${x(to)}`).join("");
  const seed = litSeed();
  const taken = links.filter(
    ([from, to]) => hasSeed(to.pairing, seed) && from.pairing.sides.some((s) => s.seed === seed && s.place === 1),
  );
  return (
    <svg viewBox={`0 0 ${width} ${height}`} style={{ width: `${width}rem`, height: `${height}rem` }} aria-hidden="true">
      <path d={path(links)} />
      {taken.length > 0 && <path class="lit" d={path(taken)} />}
    </svg>
  );
}
