import "./men.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../shared/grid";
import { type Man, type TrackedMan, track } from "./tracking";

const STEP_MS = 200;
const DROP_MS = 80;

export interface Drag {
  place: string;
  at: Point;
}

interface Props {
  men: Man[];
  locate(place: string): Point;
  /** The squares of the last move, if a man is to glide through each. */
  path?: string[];
  drag?: Drag | null;
}

const transformTo = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;

export function Men({ men, locate, path = [], drag }: Props) {
  const tracked = useRef<TrackedMan[]>([]);
  tracked.current = track(tracked.current, men);
  const held = men.find((man) => man.place === drag?.place);
  return (
    <g class="men">
      {tracked.current.map((man) => (
        <GlidingMan
          key={man.id}
          man={man}
          locate={locate}
          path={path}
          heldAt={man.place === drag?.place ? drag.at : null}
        />
      ))}
      {held && drag && (
        <g class="held" style={{ transform: transformTo(drag.at) }}>
          <Disc side={held.side} king={held.king} />
        </g>
      )}
    </g>
  );
}

function GlidingMan(props: Pick<Props, "locate"> & { man: TrackedMan; path: string[]; heldAt: Point | null }) {
  const { man, locate, path, heldAt } = props;
  const element = useRef<SVGGElement>(null);
  const last = useRef({ place: man.place, heldAt });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { place: man.place, heldAt };
    const dropped = heldAt ? null : before.heldAt;
    if ((before.place === man.place && !dropped) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const stops = path[0] === before.place && path.at(-1) === man.place ? path : [before.place, man.place];
    const points = dropped ? [dropped, locate(man.place)] : stops.map(locate);
    element.current?.animate(
      points.map((point) => ({ transform: transformTo(point), easing: "ease-in-out" })),
      dropped ? DROP_MS : STEP_MS * (points.length - 1),
    );
  });
  const state = man.gone ? " gone" : man.jumped || heldAt ? " faint" : "";
  return (
    <g
      ref={element}
      class={`man${man.inHand ? " in-hand" : ""}${state}`}
      data-at={man.place}
      style={{ transform: transformTo(locate(man.place)) }}
    >
      <Disc side={man.side} king={man.king} />
    </g>
  );
}

function Disc({ side, king }: Pick<Man, "side" | "king">) {
  return (
    <g class={side === 0 ? "disc white" : "disc black"}>
      <circle class="disc-shadow" cy={0.05} r={0.39} />
      <circle class="disc-face" r={0.38} />
      <circle class="disc-groove" r={0.29} />
      {king ? (
        <path class="disc-crown" d="M-.16 .13-.2-.1-.09-.01 0-.18.09-.01.2-.1.16.13z" />
      ) : (
        <circle class="disc-groove" r={0.16} />
      )}
    </g>
  );
}
