import "./rows.css";
import type { ComponentChildren } from "preact";
import type { Tournament } from "../api/generated";
import { describeMode } from "../app/league";
import { sats } from "../lib/format";
import { GamePicture } from "../previews/GamePicture";
import { EntryName } from "./EntryName";
import { StatusBadge } from "./StatusBadge";
import { fieldSize, formatName, tournamentHref } from "./status";
import { dayAndTime } from "./times";

interface RowProps {
  tournament: Tournament;
  /** For a narrow column. */
  brief?: boolean;
  /** Instead of its status. */
  children?: ComponentChildren;
}

export function TournamentRow({ tournament, brief, children }: RowProps) {
  const { plan, champions, my_entry, status } = tournament;
  if (!plan) return null;
  const entered = my_entry?.status === "entered" && status !== "finished";
  return (
    <li class={brief ? "tournament-row brief" : "tournament-row"}>
      <GamePicture game={plan.game} />
      <div class="grow">
        <a href={tournamentHref(tournament)}>
          <bdi>{plan.name}</bdi>
        </a>
        {!brief && <p class="fine">{`${describeMode(plan)} · ${formatName(tournament)}`}</p>}
        <p class="fine">
          {dayAndTime(tournament.starts_ms)} · {fieldSize(tournament)}
        </p>
      </div>
      <div class="row">
        {children ?? (
          <>
            {champions.length === 1 ? (
              <span class="fine">
                Won by <EntryName entry={champions[0]} />
              </span>
            ) : (
              <StatusBadge tournament={tournament} />
            )}
            {entered && <span class="badge positive">Entered</span>}
            {plan.prizes?.pot_sats ? <span class="badge">{sats(plan.prizes.pot_sats)}</span> : null}
          </>
        )}
      </div>
    </li>
  );
}
