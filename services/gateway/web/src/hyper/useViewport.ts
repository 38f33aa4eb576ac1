import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { HEIGHT, type Point, WIDTH } from "./atlas";

/** Scales are in pixels for each unit of the map. Below this one, the map opens on a part of the world. */
const READABLE = 0.66;
const CLOSE_UP = 0.95;
const CLOSEST = 3.5;
const DRAG_PIXELS = 6;
const MARGIN_PIXELS = 30;

interface Camera {
  x: number;
  y: number;
  /** Null until the viewer zooms. */
  scale: number | null;
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** Panning and zooming by drag, pinch, wheel and buttons. */
export function useViewport(element: RefObject<SVGSVGElement | null>, home: Point) {
  const [[width, height], setSize] = useState<Point>([WIDTH, HEIGHT]);
  const [camera, setCamera] = useState<Camera>({ x: home[0], y: home[1], scale: null });
  const touches = useRef(new Map<number, Point>());
  const dragged = useRef(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setSize([entry.contentRect.width, entry.contentRect.height]);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);

  const whole = Math.min(width / WIDTH, height / HEIGHT);
  function bounded(wanted: Camera) {
    const scale = clamp(wanted.scale ?? (whole < READABLE ? CLOSE_UP : whole), whole, CLOSEST);
    const [halfX, halfY] = [Math.min(WIDTH, width / scale) / 2, Math.min(HEIGHT, height / scale) / 2];
    return { x: clamp(wanted.x, halfX, WIDTH - halfX), y: clamp(wanted.y, halfY, HEIGHT - halfY), scale };
  }
  const { x, y, scale } = bounded(camera);

  /** What lies so many pixels from the middle stays where it is. */
  function zoom(factor: number, [dx, dy]: Point = [0, 0]) {
    setCamera((latest) => {
      const now = bounded(latest);
      const next = clamp(now.scale * factor, whole, CLOSEST);
      return { x: now.x + dx / now.scale - dx / next, y: now.y + dy / now.scale - dy / next, scale: next };
    });
  }

  function pan(dx: number, dy: number) {
    setCamera((latest) => {
      const now = bounded(latest);
      return { x: now.x - dx / now.scale, y: now.y - dy / now.scale, scale: latest.scale };
    });
  }

  function fromMiddle({ clientX, clientY }: MouseEvent): Point {
    const box = element.current?.getBoundingClientRect() ?? { left: 0, top: 0 };
    return [clientX - box.left - width / 2, clientY - box.top - height / 2];
  }

  const lift = (event: PointerEvent) => void touches.current.delete(event.pointerId);

  return {
    scale,
    viewBox: `${x - width / scale / 2} ${y - height / scale / 2} ${width / scale} ${height / scale}`,
    zoom,
    /** Whether the click that is being handled ends a drag. */
    wasDragged: () => dragged.current > DRAG_PIXELS,
    reveal([px, py]: Point) {
      const hidden =
        Math.abs(px - x) * scale > width / 2 - MARGIN_PIXELS || Math.abs(py - y) * scale > height / 2 - MARGIN_PIXELS;
      if (hidden && touches.current.size === 0) setCamera((latest) => ({ ...latest, x: px, y: py }));
    },
    handlers: {
      onPointerDown(event: PointerEvent) {
        if (touches.current.size === 0) dragged.current = 0;
        touches.current.set(event.pointerId, fromMiddle(event));
      },
      onPointerMove(event: PointerEvent) {
        const [from, to] = [touches.current.get(event.pointerId), fromMiddle(event)];
        if (!from) return;
        touches.current.set(event.pointerId, to);
        dragged.current += Math.hypot(to[0] - from[0], to[1] - from[1]);
        if (dragged.current <= DRAG_PIXELS) return;
        const other = [...touches.current].find(([id]) => id !== event.pointerId)?.[1];
        const gap = (point: Point) =>
          Math.max(1, Math.hypot(point[0] - (other?.[0] ?? 0), point[1] - (other?.[1] ?? 0)));
        if (other) zoom(gap(to) / gap(from), other);
        else pan(to[0] - from[0], to[1] - from[1]);
      },
      onPointerUp: lift,
      onPointerCancel: lift,
      onPointerLeave: lift,
      onWheel(event: WheelEvent) {
        event.preventDefault();
        zoom(Math.exp(-event.deltaY / 500), fromMiddle(event));
      },
    },
  };
}
