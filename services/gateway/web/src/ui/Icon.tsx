/** Strokes on a grid of 24. */
const ICONS = {
  alert: "M12 4 21.5 20h-19zM12 10.5v4M12 17.3v.1",
  back: "M15 6l-6 6 6 6",
  bell: "M4.5 17.5h15L18 15v-5a6 6 0 0 0-12 0v5zM10 20.5h4",
  block: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  board: "M4 4h16v16H4zM4 12h16M12 4v16M4 12l8-8M12 20l8-8",
  bot: "M5 8.5h14v11H5zM12 8.5v-4M9.5 13v1.5M14.5 13v1.5M2 13v2.5M22 13v2.5",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 7.5V12l3 2",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  draw: "M5 9h14M5 15h14",
  first: "M18 6l-6 6 6 6M7 6v12",
  flag: "M6 21V4M6 5h13l-3 4.5 3 4.5H6",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  forward: "M9 6l6 6-6 6",
  key: "M8 11.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.3 12.7 20 4M16.5 7.5l3 3",
  ladder: "M3 20h18M4 20v-7h5M9 20V6h6v14M15 10h5v10",
  last: "M6 6l6 6-6 6M17 6v12",
  letter: "M3.5 5.5h17v13h-17zM4 6.5l8 6.5 8-6.5",
  link: "M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  menu: "M4 7h16M4 12h16M4 17h16",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  offline: "M3 9.5a14 14 0 0 1 18 0M6.5 13.5a8.5 8.5 0 0 1 11 0M12 18v.1M5 3.5l14 17",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-6.5 14-6.5 15 0",
  phone: "M7 3h10v18H7zM11 17.5h2",
  plug: "M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4",
  repeat: "M19.5 12a7.5 7.5 0 1 1-2.8-5.8L19 8.5M19.5 4v5h-5",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20",
  settings: "M4 7h8M17 7h3M4 17h3M12 17h8M12 4.5h5v5h-5zM7 14.5h5v5H7z",
  shield: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6z",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6.5a8.5 8.5 0 0 1 0 11",
  stream: "M3.5 5.5h17v13h-17zM10 9l5 3-5 3z",
  swords: "M4 4l13 13M20 4 7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  theme: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17v17M12 9l4-4M12 14l7-6.5M12 19l8-7.5",
  trophy: "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1.2 4.6 3.7 5M16.5 6H20c0 3-1.2 4.6-3.7 5M12 14.5V20M8 20h8",
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
