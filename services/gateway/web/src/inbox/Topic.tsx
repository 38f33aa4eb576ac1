import { Batched } from "../api/batched";
import type { Notice, TournamentName } from "../api/generated";
import { call } from "../api/http";
import { describeMode } from "../app/league";
import { clanOf, tournamentOf } from "./wording";

const tournaments = new Batched<TournamentName>(
  (ids) => call("ListTournamentNames", { ids }),
  (tournament) => tournament.id,
);

/** What part of the league a notice comes from. */
export function Topic({ notice }: { notice: Notice }) {
  const tournamentId = tournamentOf(notice);
  const name = tournamentId && tournaments.get(tournamentId)?.name;
  if (name) return <bdi>{name}</bdi>;
  if (clanOf(notice)) return <>Clans</>;
  if (notice.kind.startsWith("fair-")) return <>Fair play</>;
  if (notice.kind.startsWith("trust-")) return <>Trust</>;
  return <>{notice.kind.startsWith("payout-") ? "Payouts" : describeMode(notice)}</>;
}
