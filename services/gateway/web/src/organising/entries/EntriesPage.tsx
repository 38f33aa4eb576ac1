import type { Clan } from "../../api/generated";
import { call } from "../../api/http";
import { refusal } from "../../api/problem";
import { useAction } from "../../api/useAction";
import { describeMode, sharedUrl } from "../../app/league";
import { ClanSearch } from "../../clans/ClanSearch";
import { grouped } from "../../lib/format";
import { PlayerSearch } from "../../players/PlayerSearch";
import type { Planned } from "../../tournaments/data";
import { entryName } from "../../tournaments/EntryName";
import { CopyField } from "../../ui/CopyField";
import { Refusal } from "../../ui/states";
import { Ask } from "../Ask";
import { Frame, type Update } from "../Frame";
import { Section } from "../Section";
import { EntryList } from "./EntryList";
import { Import } from "./Import";

export function EntriesPage({ id }: { id: string }) {
  return (
    <Frame id={id} tab="entries">
      {(tournament, update) => <Entries tournament={tournament} update={update} />}
    </Frame>
  );
}

function Entries({ tournament, update }: { tournament: Planned; update: Update }) {
  const { id, status, entry_count, capacity } = tournament;
  const open = status === "draft" || status === "sign-up";
  return (
    <>
      {open && (
        <Section title="Add entries">
          {status === "sign-up" && (
            <div class="field">
              <strong>Share the link, and people sign up by themselves</strong>
              <CopyField label="The tournament’s link" value={sharedUrl(`/tournaments/${id}`)} />
            </div>
          )}
          <AddOne tournament={tournament} update={update} />
          <Import tournament={tournament} update={update} />
        </Section>
      )}
      <Section title="Entered" beside={<span class="quiet">{`${grouped(entry_count)} of ${grouped(capacity)}`}</span>}>
        {(status === "drawing" || status === "running") && (
          <p class="quiet">
            The list is closed. Entries are withdrawn or disqualified at{" "}
            <a href={`/tournaments/${id}/desk`}>the desk</a>.
          </p>
        )}
        <EntryList
          tournament={tournament}
          pageSize={25}
          beside={(entry) =>
            open && (
              <Ask
                label="Remove"
                about={entryName(entry)}
                action={() => call("RemoveEntry", { id, entry_id: entry.id }).then(update)}
              >
                They leave the list, and can be entered again until the close.
              </Ask>
            )
          }
        />
      </Section>
    </>
  );
}

function AddOne({ tournament: { id, plan }, update }: { tournament: Planned; update: Update }) {
  const { problem, run } = useAction();
  async function addLineup(clan: Clan) {
    const { lineups } = await call("GetClan", { id: clan.id });
    const lineup = lineups.find(({ game, mode }) => game === plan.game && mode === plan.mode);
    if (!lineup) throw refusal(`${clan.name} has no lineup for ${describeMode(plan)}.`);
    update(await call("AddEntries", { id, lineup_ids: [lineup.id] }));
  }
  return (
    <>
      {plan.entrants === "lineups" ? (
        <details>
          <summary>Add a clan’s lineup</summary>
          <div class="stack">
            <ClanSearch
              beside={(clan) => (
                <button
                  type="button"
                  class="button small"
                  aria-label={`Add ${clan.name}`}
                  onClick={() => run(() => addLineup(clan))}
                >
                  Add
                </button>
              )}
            />
          </div>
        </details>
      ) : (
        <PlayerSearch
          label="Add a player"
          onPick={(player) => run(() => call("AddEntries", { id, player_ids: [player] }).then(update))}
        />
      )}
      <Refusal problem={problem} />
    </>
  );
}
