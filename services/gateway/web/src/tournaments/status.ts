import type { Tournament } from "../api/generated";
import { capitalised, counted } from "../lib/format";

/** A limit above this is not worth a mention until it is near. */
const SMALL_FIELD = 64;
const FORMATS: Record<string, string> = { gsl: "GSL groups", "two-stage": "Groups and playoff" };

export function formatName({ plan, cup, status }: Pick<Tournament, "plan"> & Partial<Tournament>): string {
  if (plan?.game === "aoe2") return "Lobbies";
  // The size of its field will decide.
  if (cup && status === "sign-up") return "Casual cup";
  const id = plan?.format ?? "";
  return FORMATS[id] ?? capitalised(id === "free-for-all" ? id : id.replaceAll("-", " "));
}

/** Whether it has been drawn, and so has pairings and standings. One that was cancelled may have been. */
export const isDrawn = ({ status }: Tournament) => status === "running" || status === "finished";

export const hasPot = ({ plan }: Tournament) => Boolean(plan?.prizes?.pot_sats);

/** The words of its badge, and that badge's tone. */
export function statusOf(tournament: Tournament, now: number): [text: string, tone: string] {
  switch (tournament.status) {
    case "sign-up":
      if (now >= (tournament.check_in_opens_ms ?? Infinity)) return ["Check-in open", "accent"];
      return tournament.entry_count >= tournament.capacity ? ["Full", ""] : ["Sign-up open", "accent"];
    case "drawing":
      return ["Awaiting the draw", ""];
    case "running":
      if (tournament.paused) return ["Paused", "accent"];
      return tournament.awaits_start || now < tournament.starts_ms ? ["Drawn", ""] : ["Running", "positive"];
    case "called-off":
      return ["Called off", "negative"];
    case "cancelled":
      return ["Cancelled", "negative"];
    default:
      return [capitalised(tournament.status), ""];
  }
}

export const tournamentHref = ({ id }: { id: string }) => `/tournaments/${id}`;

/** Such as "5 of 16 players". Until mixed teams are drawn, it is players who are counted. */
export function fieldSize(tournament: Tournament): string {
  const { entry_count, capacity, plan, status } = tournament;
  const teams = plan?.entrants === "lineups" || (plan?.entrants === "mixed" && isDrawn(tournament));
  const one = teams ? "team" : "player";
  const limited = status === "sign-up" && capacity <= Math.max(SMALL_FIELD, 2 * entry_count);
  return limited ? `${entry_count} of ${counted(capacity, one)}` : counted(entry_count, one);
}
