import type { DeskAction } from "../../api/generated";
import { call } from "../../api/http";
import { useQuery } from "../../api/query";
import { useAction } from "../../api/useAction";
import { PlayerName } from "../../players/PlayerName";
import { type Planned, usePairings, useSeeds } from "../../tournaments/data";
import { EntryName, entryName } from "../../tournaments/EntryName";
import { isDrawn } from "../../tournaments/status";
import { Paged } from "../../ui/Paged";
import { Empty, Loaded, Refusal } from "../../ui/states";
import { Ago } from "../../ui/time";
import { Ask } from "../Ask";
import { EntryList } from "../entries/EntryList";
import { Frame, type Update } from "../Frame";
import { Section } from "../Section";
import { Games } from "./Games";
import { Waiting } from "./Waiting";

interface Props {
  tournament: Planned;
  update: Update;
}

export function DeskPage({ id }: { id: string }) {
  return (
    <Frame id={id} tab="desk">
      {(tournament, update) => (
        <>
          <Controls tournament={tournament} update={update} />
          <Work tournament={tournament} />
        </>
      )}
    </Frame>
  );
}

function Controls({ tournament: { id, status, paused, places_locked, champions }, update }: Props) {
  const { busy, problem, run } = useAction();
  if (status === "finished") {
    return (
      <div class="banner positive">
        <p>
          It is finished
          {champions.length === 1 && (
            <>
              , and <EntryName entry={champions[0]} /> has won
            </>
          )}
          . {places_locked ? "Its payouts are approved, so no result can change." : "A result can still be corrected."}
        </p>
      </div>
    );
  }
  if (!["sign-up", "drawing", "running"].includes(status)) return null;
  return (
    <div class="stack">
      <div class={paused ? "banner accent" : "row end"}>
        {paused && <p>It is paused: no deadline runs, and no match starts.</p>}
        {status === "running" && (
          <button
            type="button"
            class={`button small ${paused ? "primary" : ""}`}
            onClick={() => busy || run(() => call("PauseTournament", { id, paused: !paused }).then(update))}
          >
            {paused ? "Resume" : "Pause"}
          </button>
        )}
        <Ask
          label="Cancel the tournament"
          reason="Public reason"
          action={(reason) => call("CancelTournament", { id, reason }).then(update)}
        >
          It ends without places or prizes, and its open matches are called off. This cannot be undone.
        </Ask>
      </div>
      <Refusal problem={problem} />
    </div>
  );
}

function Work({ tournament }: { tournament: Planned }) {
  const { id, status } = tournament;
  const answer = useQuery("GetDesk", { id }, [`tournament:${id}`]);
  const pairings = usePairings(id);
  const seeds = useSeeds(id);
  function refresh() {
    answer.refresh();
    pairings.refresh();
  }
  return (
    <Loaded answer={answer}>
      {(desk) => {
        const desking = { tournament, seeds, desk, refresh };
        return (
          <>
            {isDrawn(tournament) ? (
              <>
                <Waiting {...desking} />
                <Loaded answer={pairings}>{({ items }) => <Games pairings={items} {...desking} />}</Loaded>
              </>
            ) : (
              !tournament.ending_reason && (
                <Empty icon="clock" title="Nothing is played yet">
                  <p>From the draw on, games and disputes come here.</p>
                </Empty>
              )
            )}
            {["drawing", "running", "finished"].includes(status) && !tournament.places_locked && (
              <Dismissals tournament={tournament} />
            )}
            {desk.log.length > 0 && <Log log={desk.log} />}
          </>
        );
      }}
    </Loaded>
  );
}

function Dismissals({ tournament }: { tournament: Planned }) {
  const playing = tournament.status !== "finished";
  const dismiss = (entry_id: string, disqualify: boolean) => (reason: string) =>
    call("DismissEntry", { id: tournament.id, entry_id, disqualify, reason });
  return (
    <Section title="Entries">
      <EntryList
        tournament={tournament}
        pageSize={8}
        beside={(entry) =>
          ["entered", "withdrawn"].includes(entry.status) && (
            <div class="row">
              {entry.status === "entered" && playing && (
                <Ask label="Withdraw" about={entryName(entry)} reason="Reason" action={dismiss(entry.id, false)}>
                  Its open matches go to its opponents, and it is not paired again. It keeps any prize.
                </Ask>
              )}
              <Ask label="Disqualify" about={entryName(entry)} reason="Reason" action={dismiss(entry.id, true)}>
                {playing && "Its open matches go to its opponents, and it is not paired again. "}It wins no prize.
              </Ask>
            </div>
          )
        }
      />
    </Section>
  );
}

function Log({ log }: { log: DeskAction[] }) {
  return (
    <Section title="Log">
      <Paged items={log} size={10}>
        {(shown) => (
          <ol class="list">
            {shown.map(({ by, what, reason, at_ms }, index) => (
              <li key={index}>
                <div class="grow">
                  <p>{what}</p>
                  <p class="fine">
                    <PlayerName id={by} />, <Ago ms={at_ms} />
                    {reason && ": "}
                    <bdi>{reason}</bdi>
                  </p>
                </div>
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </Section>
  );
}
