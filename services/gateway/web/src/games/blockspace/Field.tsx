import { COLUMNS, cellName, cellNamed, ROWS, START_CELLS } from "./grid";
import { emblem, Stones } from "./Stones";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const LINES = [...upTo(COLUMNS + 1).map((x) => `M${x} 0v${ROWS}`), ...upTo(ROWS + 1).map((y) => `M0 ${y}h${COLUMNS}`)];

/** With room for the coordinates on the left and below. */
export const FIELD_VIEW_BOX = `-.85 -.2 ${COLUMNS + 1} ${ROWS + 1}`;

interface Props {
  stones: readonly (readonly string[])[];
  bottom: number;
  /** The cells of the latest placings. */
  latest?: readonly string[];
}

/** The cells and the stones on them, as the contents of an SVG. */
export function Field({ stones, bottom, latest = [] }: Props) {
  const cells = (names: readonly string[]) => names.map((name) => cellNamed(name, bottom));
  return (
    <>
      <rect class="blockspace-ground" width={COLUMNS} height={ROWS} />
      <path class="blockspace-lines" d={LINES.join("")} />
      {cells(START_CELLS).map((cell, side) => (
        <g key={side} class={`blockspace-start side-${side}`}>
          <rect x={cell.x + 0.1} y={cell.y + 0.1} width={0.8} height={0.8} rx={0.15} />
          <path d={emblem(cell, side)} />
        </g>
      ))}
      {stones.map((names, side) => {
        const fresh = names.filter((name) => latest.includes(name));
        return (
          <g key={side}>
            <Stones cells={cells(names)} side={side} />
            {fresh.length > 0 && <Stones key={String(fresh)} cells={cells(fresh)} side={side} look="latest" />}
          </g>
        );
      })}
    </>
  );
}

export function Coordinates({ bottom }: { bottom: number }) {
  return (
    <g class="blockspace-coordinates">
      {upTo(COLUMNS).map((x) => (
        <text key={x} transform={`translate(${x + 0.5} ${ROWS + 0.38}) scale(.02)`}>
          {cellName({ x, y: 0 }, bottom).charAt(0)}
        </text>
      ))}
      {upTo(ROWS).map((y) => (
        <text key={`rank ${y}`} transform={`translate(-.42 ${y + 0.5}) scale(.02)`}>
          {cellName({ x: 0, y }, bottom).slice(1)}
        </text>
      ))}
    </g>
  );
}
