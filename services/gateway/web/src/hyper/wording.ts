import { counted } from "../lib/format";
import { territory } from "./atlas";
import { millions, type Report } from "./view";
import world from "./world.json";

export const cardName = (card: string | undefined) => world.cards.find(({ id }) => id === card)?.name ?? "";

const sum = (troops = "") => troops.split(",").reduce((all, count) => all + Number(count), 0);

/** The territories that a move names, in order. */
export const placesIn = (move = "") => move.split(":").filter((part) => territory(part).id === part);

/** What a seat did, without the seat's own name. `report` may not have been fetched yet. */
export function describeMove(move: string, report: Report | undefined, nameOf: (seat: number) => string): string {
  const [kind, first, second, third] = move.split(":");
  const [here, there] = [territory(first).name, territory(second).name];
  const { losses, conquered, eliminated, forfeited, seat, sats } = report ?? {};
  const toll = losses ? ` (lost ${losses[0]}, destroyed ${losses[1]})` : "";
  const money =
    seat !== undefined && sats ? `: ${nameOf(seat)} ${sats > 0 ? "gains" : "loses"} ${millions(Math.abs(sats))}` : "";
  const fate = eliminated === undefined ? "" : `, and eliminates ${nameOf(eliminated)}`;
  switch (kind) {
    case "pleb":
    case "maxi":
    case "asic":
      return `places ${counted(Number(second), kind === "asic" ? "ASIC" : kind)} in ${here}`;
    case "attack":
    case "blitz":
      return `${conquered ? "takes" : "attacks"} ${there} from ${here}${toll}${fate}`;
    case "occupy":
      return `moves ${counted(sum(first), "unit")} in`;
    case "fortify":
      return `moves ${counted(sum(third), "unit")} from ${here} to ${there}, and ends the turn`;
    case "card":
      return `plays ${cardName(first)}${second ? ` on ${there}` : ""}${money}${fate}`;
    case "timeout":
      return forfeited === undefined ? "runs out of time" : "runs out of time once too often, and forfeits";
    case "forfeit":
      return "leaves, and forfeits";
    case "end":
      return "ends the turn";
    default:
      return "goes on to the next phase";
  }
}
