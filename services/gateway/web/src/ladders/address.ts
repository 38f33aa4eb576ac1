/** Stands where a season's number would, for the casual ladder. */
export const CASUAL = 0;

/** Without a season, the page shows the one that runs, or else the casual ladder. */
export function ladderPath({ game, mode }: { game: string; mode: string }, season?: number): string {
  return `/ladders/${game}/${mode}${season === undefined ? "" : season === CASUAL ? "#casual" : `#season-${season}`}`;
}

export function seasonIn(hash: string): number | undefined {
  if (hash === "casual") return CASUAL;
  const number = /^season-([1-9]\d{0,5})$/.exec(hash)?.[1];
  return number ? Number(number) : undefined;
}
