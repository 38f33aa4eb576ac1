import "./play.css";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TournamentEntry } from "../api/generated";
import { route } from "../app/router";
import { IconButton } from "../ui/buttons";
import { Loaded, Missing } from "../ui/states";
import { RoundRobin } from "./CrossTable";
import { type Planned, type PlayProps, type Seeds, useAll, useEntries, useLots, useSeeds, useStandings } from "./data";
import { Entries } from "./Entries";
import { EntryLink } from "./EntryName";
import { Finder } from "./Finder";
import { ordinal } from "./figures";
import { Groups, GslStages } from "./Groups";
import { Knockout } from "./Knockout";
import { Lots } from "./Lots";
import { hovered, pinned } from "./PairingCard";
import { hasPart, Parts } from "./parts";
import { PairingGrid, Rounds } from "./Rounds";
import { Standings } from "./Standings";
import { isDrawn } from "./status";
import { Tabs } from "./Tabs";

/** A smaller field is taken in at a glance. */
const FINDER_FROM = 9;

type Picture = readonly [id: string, name: string, View: ComponentType<PlayProps>];

const BRACKET: Picture = ["bracket", "Bracket", Knockout];
const ROUNDS: Picture = ["rounds", "Rounds", Rounds];
const STANDINGS: Picture = ["standings", "Standings", Standings];
const OF_A_FEATURE = ({ tournament }: PlayProps) => <Parts place="play" tournament={tournament} />;

const PICTURES: Record<string, Picture[]> = {
  "single-elimination": [BRACKET, STANDINGS],
  "double-elimination": [BRACKET, STANDINGS],
  clones: [BRACKET, STANDINGS],
  "round-robin": [["standings", "Cross-table", RoundRobin], ROUNDS],
  "two-stage": [["groups", "Groups", Groups], ["bracket", "Playoff", Knockout], STANDINGS],
  gsl: [["groups", "Groups", GslStages], STANDINGS],
  "free-for-all": [["rounds", "Heats", Rounds], STANDINGS],
  leaderboard: [STANDINGS],
};

function picturesOf(tournament: Planned): Picture[] {
  const { format, game } = tournament.plan;
  const name = game === "aoe2" ? "Lobbies" : format === "leaderboard" ? "Board" : "Heats";
  if (hasPart("play", tournament)) return [["play", name, OF_A_FEATURE], STANDINGS];
  if (game === "aoe2") return [["rounds", name, Rounds], STANDINGS];
  return PICTURES[format] ?? [ROUNDS, STANDINGS];
}

/** Who takes part, and from the draw on how they fare. */
export function EntriesAndPlay({ tournament }: { tournament: Planned }) {
  const { data, problem } = useEntries(tournament.id);
  const seeds = useSeeds(tournament.id);
  const [foundId, setFoundId] = useState<string | undefined>(undefined);
  const entries = data?.items.filter(({ status }) => status !== "teamed") ?? [];
  const found = entries.find(({ id }) => id === foundId);
  const focus = found?.seed ?? seeds.mine;
  useEffect(() => {
    pinned.value = focus;
    return () => {
      pinned.value = hovered.value = null;
    };
  }, [focus]);
  if (!data) return <Missing problem={problem} />;
  const finder = entries.length >= FINDER_FROM && <Finder entries={entries} onPick={({ id }) => setFoundId(id)} />;
  const listed = <Entries entries={entries} found={foundId} checkingIn={isCheckingIn(tournament)} />;
  // One that was cancelled after its draw keeps what was played.
  if (!isDrawn(tournament) && seeds.entries.size === 0) {
    return (
      <section class="card stack">
        <div class="row spread">
          <h2>Entries</h2>
          {finder}
        </div>
        {listed}
      </section>
    );
  }
  return (
    <Play {...{ tournament, seeds, focus, finder, listed }}>
      {found && <Found {...{ tournament, seeds }} entry={found} onClose={() => setFoundId(undefined)} />}
    </Play>
  );
}

const isCheckingIn = ({ status, check_in_opens_ms }: Planned) => status === "sign-up" && check_in_opens_ms !== null;

interface Slots {
  finder: ComponentChildren;
  listed: ComponentChildren;
  children: ComponentChildren;
}

function Play({ finder, listed, children, ...play }: PlayProps & Slots) {
  const { tournament } = play;
  const lots = useLots(tournament.id).data?.items ?? [];
  const standings = useStandings(tournament.id).data;
  const pictures = picturesOf(tournament);
  const tabs = [...pictures.map(([id, name]) => [id, name] as const), ["entries", "Entries"] as const];
  if (lots.length > 0) tabs.push(["lots", "Lots"]);
  // Nobody is out before the groups are over, unless they have left.
  const inPlayoff =
    tournament.plan.format === "two-stage" &&
    standings?.overall?.rows.some(({ seed, out }) => out && play.seeds.entries.get(seed)?.status === "entered");
  const current = tabs.find(([id]) => id === route.value.hash)?.[0] ?? pictures[inPlayoff ? 1 : 0]?.[0] ?? "";
  const View = pictures.find(([id]) => id === current)?.[2];
  const rounds = tournament.plan.format === "swiss" && standings?.rounds;
  return (
    <section class="stack play" aria-labelledby="play-title">
      <h2 id="play-title" class="spoken">
        Play
      </h2>
      <div class="row play-bar">
        <Tabs label="Views" tabs={tabs} current={current} />
        <span class="grow fine">
          {rounds && tournament.status === "running" && standings.round > 0 && `Round ${standings.round} of ${rounds}`}
        </span>
        {finder}
      </div>
      {children}
      {View && <View {...play} />}
      {current === "entries" && <div class="card stack">{listed}</div>}
      {current === "lots" && <Lots {...play} lots={lots} />}
    </section>
  );
}

function Found(props: { tournament: Planned; seeds: Seeds; entry: TournamentEntry; onClose(): void }) {
  const { id, plan } = props.tournament;
  const { seed } = props.entry;
  const row = useStandings(id).data?.overall?.rows.find((each) => each.seed === seed);
  // A leaderboard is one pairing of everybody.
  const request = seed !== null && plan.format !== "leaderboard" ? { id, seed } : null;
  const pairings = useAll("ListPairings", request, [`tournament:${id}`, "play"]);
  return (
    <section class="card stack" aria-label="Found">
      <div class="row">
        <EntryLink entry={props.entry} />
        <span class="grow quiet">{row ? `${ordinal(row.place)} place · seed ${seed}` : "Not in the draw"}</span>
        <IconButton icon="close" label="Close" onClick={props.onClose} />
      </div>
      {request && (
        <Loaded answer={pairings}>{({ items }) => <PairingGrid pairings={items} seeds={props.seeds} />}</Loaded>
      )}
    </section>
  );
}
