import "./map.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { counted } from "../lib/format";
import { useKeys } from "../lib/useKeys";
import { FRONTIERS, SEA_LANES, SPACES, TERRITORIES, type Territory, territory, WIDTH } from "./atlas";
import { FACTIONS, factionName, NEUTRAL_SHAPE } from "./factions";
import { useViewport } from "./useViewport";
import { factionAt, landOf, total, type View } from "./view";

const ZOOM_STEP = 1.5;
/** Further out, the names would cover the land. */
const NAMES_FROM_SCALE = 0.6;
export const BANK = "M-6.5-2 0-6.5 6.5-2zM-5-1h2v5h-2zM-1-1h2v5h-2zM3-1h2v5H3zM-6.5 4.5h13v2h-13z";
export const MINE = "M-6-4.5C-1-8 5-4.5 7 2 3.5-2.5 0-4.5-6-4.5zM1-3.5l1.8 1.5-7 8.5-1.8-1.5z";

export interface Marks {
  /** What the player can pick first, and then. */
  glowing: string[];
  pulsing: string[];
  /** Those that are picked, or that the last move named. With two, an arrow joins them. */
  chosen: string[];
}

function describe(view: View, { id, name, bank, mine, space }: Territory): string {
  const [plebs, maxis, asics] = landOf(view, id).units;
  const facts = [
    factionName(factionAt(view, id)),
    counted(plebs, "pleb"),
    maxis > 0 && counted(maxis, "maxi"),
    asics > 0 && counted(asics, "ASIC"),
    bank && "central bank",
    mine && "mine",
    view.shielded.includes(id) && "Diamond Hands",
    `${SPACES.find((each) => each.id === space)?.name} space`,
  ];
  return `${name}: ${facts.filter(Boolean).join(", ")}`;
}

interface Props {
  view: View;
  marks: Marks;
  /** Where the map opens, if it does not all fit. */
  home: string;
  onPick(id: string): void;
}

export function WorldMap({ view, marks, home, onPick }: Props) {
  const element = useRef<SVGSVGElement>(null);
  const port = useViewport(element, territory(home).at);
  const [bySpace, setBySpace] = useState(false);
  const focus = marks.chosen.at(-1);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the play, and not the viewer's panning
  useEffect(() => port.reveal(territory(focus ?? home).at), [focus ?? view.turn]);
  useKeys({ "+": () => port.zoom(ZOOM_STEP), "-": () => port.zoom(1 / ZOOM_STEP), s: () => setBySpace(!bySpace) });
  const markOf = (id: string) => (["pulsing", "chosen", "glowing"] as const).find((mark) => marks[mark].includes(id));
  const size = Math.min(1.5, Math.max(0.8, 0.8 / port.scale ** 0.7));
  return (
    <div class="hyper-world always-dark">
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
      <svg
        ref={element}
        class={bySpace ? "hyper-map by-space" : "hyper-map"}
        viewBox={port.viewBox}
        role="group"
        aria-label="The world"
        {...port.handlers}
      >
        <defs>
          {Object.entries(FACTIONS).map(([faction, { hatching }]) => (
            <pattern key={faction} id={`hatching-${faction}`} width="8" height="8" patternUnits="userSpaceOnUse">
              <path class="hatching" d={hatching} />
            </pattern>
          ))}
          <marker
            id="arrowhead"
            viewBox="0 0 10 10"
            refX="5"
            refY="5"
            markerWidth="3.2"
            markerHeight="3.2"
            orient="auto"
          >
            <path d="M0 0 10 5 0 10z" fill="#fff" />
          </marker>
        </defs>
        <path class="shallows" d={TERRITORIES.map(({ path }) => path).join("")} />
        {TERRITORIES.map((each) => {
          const pickable = marks.glowing.includes(each.id) || marks.pulsing.includes(each.id);
          return (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button
            <g
              key={each.id}
              class="land"
              role="button"
              tabindex={pickable ? 0 : -1}
              aria-label={describe(view, each)}
              aria-disabled={!pickable}
              data-territory={each.id}
              data-space={each.space}
              data-mark={markOf(each.id)}
              data-faction={factionAt(view, each.id)}
              onClick={() => port.wasDragged() || onPick(each.id)}
              onKeyDown={(event) => {
                if (event.key !== "Enter" && event.key !== " ") return;
                event.preventDefault();
                onPick(each.id);
              }}
              onFocus={(event) => event.currentTarget.matches(":focus-visible") && port.reveal(each.at)}
            >
              <title>{describe(view, each)}</title>
              <path class="ground" d={each.path} />
              {factionAt(view, each.id) && <path d={each.path} fill={`url(#hatching-${factionAt(view, each.id)})`} />}
              <circle class="reach" cx={each.at[0]} cy={each.at[1]} r={15 * size} />
            </g>
          );
        })}
        <g class="overlay">
          <path class="frontiers" d={FRONTIERS} />
          <Seas />
          {TERRITORIES.map(({ id, path }) => markOf(id) && <path key={id} class={markOf(id)} d={path} />)}
          {marks.chosen.length === 2 && <Arrow ends={marks.chosen} />}
          {TERRITORIES.map((each) => (
            <Garrison key={each.id} view={view} at={each} size={size} named={port.scale >= NAMES_FROM_SCALE} />
          ))}
        </g>
      </svg>
      <div class="hyper-map-tools">
        <button type="button" class="button small" aria-pressed={bySpace} onClick={() => setBySpace(!bySpace)}>
          Spaces
        </button>
        <button type="button" class="button small" aria-label="Zoom out" onClick={() => port.zoom(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" class="button small" aria-label="Zoom in" onClick={() => port.zoom(ZOOM_STEP)}>
          +
        </button>
      </div>
    </div>
  );
}

function Seas() {
  return (
    <>
      {SEA_LANES.map(({ ends, stretches }) => (
        <g key={ends.join()} class="lane" data-lane={ends.join(" ")}>
          <path d={stretches.map((line) => `M${line.join(" ")}`).join("")} />
          {stretches.flat().map(([x, y]) => (
            <circle key={x} cx={x} cy={y} r="2.2" />
          ))}
        </g>
      ))}
      <text class="way-round" x="3" y="44">
        ← Kamchatka
      </text>
      <text class="way-round" x={WIDTH - 3} y="50" text-anchor="end">
        Alaska →
      </text>
      {SPACES.map(
        ({ id, name, at }) =>
          at && (
            <text key={id} class="space-name" data-space={id} x={at[0]} y={at[1]}>
              {name}
            </text>
          ),
      )}
    </>
  );
}

function Arrow({ ends }: { ends: string[] }) {
  const [[x, y], [toX, toY]] = [territory(ends[0]).at, territory(ends[1]).at];
  // Around the world, it comes in from beyond the edge.
  const fromX = Math.abs(toX - x) > WIDTH / 2 ? x + Math.sign(toX - x) * WIDTH : x;
  const share = 1 - 19 / Math.hypot(toX - fromX, toY - y);
  return (
    <path
      class="arrow"
      d={`M${fromX} ${y}l${(toX - fromX) * share} ${(toY - y) * share}`}
      marker-end="url(#arrowhead)"
    />
  );
}

function Garrison({ view, at, size, named }: { view: View; at: Territory; size: number; named: boolean }) {
  const [faction, { units }] = [factionAt(view, at.id), landOf(view, at.id)];
  const extras = [units[1] > 0 && `M${units[1]}`, units[2] > 0 && `A${units[2]}`, view.shielded.includes(at.id) && "◆"];
  return (
    <g class="garrison" data-faction={faction} transform={`translate(${at.at}) scale(${size})`}>
      <path class="token" d={FACTIONS[faction]?.shape ?? NEUTRAL_SHAPE} />
      <text class="count" y="4.5">
        {total(units)}
      </text>
      {(at.bank || at.mine) && (
        <g transform="translate(-18 -7)">
          <circle class="seal" r="8.5" />
          <path class={at.bank ? "bank" : "mine"} d={at.bank ? BANK : MINE} transform="scale(.85)" />
        </g>
      )}
      <text class="extras" x="11" y="-7">
        {extras.filter(Boolean).join(" ")}
      </text>
      {named && (
        <text class="name" y="22">
          {at.name}
        </text>
      )}
    </g>
  );
}
