import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { TournamentPairing } from "../api/generated";
import { Select } from "../ui/forms";
import { columnTitle, cutIntoParts, foremost, type Layout, layOut, type Placed, shortName } from "./bracket";
import type { Seeds } from "./data";
import { litSeed, PairingCard } from "./PairingCard";
import { hasSeed } from "./pairing";
import { Sideways } from "./Sideways";
import { useChoice } from "./useChoice";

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

/** One tree of a knockout, a part at a time if it is large. */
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
  return (
    <div class="stack">
      {(titled || parts.length > 1) && (
        <div class="row spread play-controls">
          <h3>{name}</h3>
          {parts.length > 1 && (
            <Select
              label="Show"
              value={String(chosen)}
              options={parts.map((_, index) => [String(index), partName(index)])}
              onChange={(value) => choose(Number(value))}
            />
          )}
        </div>
      )}
      <Tree key={chosen} name={name} pairings={parts[chosen] ?? []} seeds={seeds} focus={focus} headed />
    </div>
  );
}

export function Tree({ name, pairings, seeds, focus, headed }: BracketProps & { headed?: boolean }) {
  const layout = useMemo(() => layOut(pairings), [pairings]);
  const tree = useRef<HTMLDivElement>(null);
  const first = foremost(pairings, focus);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new result must not move what the reader looks at
  useLayoutEffect(() => {
    const column = tree.current?.querySelector<HTMLElement>("[data-foremost]");
    const frame = tree.current?.parentElement;
    if (column && frame) frame.scrollLeft = column.offsetLeft + column.offsetWidth - frame.clientWidth;
  }, [focus]);
  return (
    <Sideways label={name}>
      <div ref={tree} class="bracket" style={{ gap: `${GAP}rem` }}>
        <Links layout={layout} />
        {layout.columns.map((cards, index) => (
          <div
            key={index}
            style={{ width: `${CARD_WIDTH}rem` }}
            data-foremost={cards.some(({ pairing }) => pairing === first) || undefined}
          >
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
