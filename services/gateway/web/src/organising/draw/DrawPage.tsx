import "../organising.css";
import { useMemo, useState } from "preact/hooks";
import type { Draw, TournamentEntry, TournamentLot } from "../../api/generated";
import { useQuery } from "../../api/query";
import { NotFound } from "../../app/NotFound";
import { useTitle } from "../../app/useTitle";
import { localTime } from "../../lib/format";
import { useSignedEntryList } from "../../record/notes";
import { type Planned, useAll, useTournament } from "../../tournaments/data";
import { Icon } from "../../ui/Icon";
import { Empty, Missing, RuleLink } from "../../ui/states";
import { Block } from "./Block";
import { checkBlock, checkLots, checkSeeds, findHash, listFaults } from "./check";
import { Lots } from "./Lots";
import { Order } from "./Order";
import { brokenPromises } from "./remembered";
import { SignedList, signatureFaults } from "./SignedList";

export function DrawPage({ id }: { id: string }) {
  const { data: tournament, problem } = useTournament(id);
  useTitle(tournament ? `The draw · ${tournament.plan.name}` : "The draw");
  if (problem?.status === 404) return <NotFound what="tournament" />;
  if (!tournament) return <Missing problem={problem} />;
  const open = tournament.status === "draft" || tournament.status === "sign-up";
  return (
    <div class="page medium organising">
      <header>
        <h1>The draw</h1>
        <p class="quiet">
          <a href={`/tournaments/${id}`}>
            <bdi>{tournament.plan.name}</bdi>
          </a>{" "}
          is seeded by a Bitcoin block. Your browser works the draw out again. <RuleLink rule="tournament.draw" />
        </p>
      </header>
      {open ? (
        <Empty icon="clock" title="Sign-up has not closed yet">
          <p>On {localTime(tournament.closes_ms)} the entry list is published here, and the block is named.</p>
        </Empty>
      ) : (
        // Read anew at each stage, so that a status is never compared with the draw from before it.
        <Published key={tournament.status} tournament={tournament} />
      )}
    </div>
  );
}

function Published({ tournament }: { tournament: Planned }) {
  const { id } = tournament;
  const draw = useQuery("GetDraw", { id }, [`tournament:${id}`, "tournament"]);
  // Each is asked for only after the draw that it is compared with, or an older answer would raise a false alarm.
  const [drawn, revealed] = [Boolean(draw.data?.block_hash), Boolean(draw.data?.secret)];
  const entries = useAll("ListEntries", drawn ? { id } : null, [`tournament:${id}`, "entries"]);
  const lots = useAll("ListLots", drawn && revealed ? { id } : null, [`tournament:${id}`, "play"]);
  if (draw.problem && [404, 409].includes(draw.problem.status)) {
    return <Empty icon="flag" title="It ended without a draw" />;
  }
  if (!draw.data || (drawn && !entries.data) || (drawn && revealed && !lots.data)) {
    return <Missing problem={draw.problem ?? entries.problem ?? lots.problem} />;
  }
  return (
    <Checked
      tournament={tournament}
      draw={draw.data}
      entries={entries.data?.items ?? []}
      lots={lots.data?.items ?? []}
    />
  );
}

function Checked(props: { tournament: Planned; draw: Draw; entries: TournamentEntry[]; lots: TournamentLot[] }) {
  const { tournament, draw, entries, lots } = props;
  const { id, status } = tournament;
  const [pasted, setPasted] = useState("");
  const { block, seeds, chance, broken } = useMemo(() => {
    const { block_hash: hash, block_header, secret, secret_hash } = draw;
    return {
      broken: [...listFaults(draw), ...brokenPromises(id, draw)],
      block: hash ? checkBlock(block_header ?? "", hash) : null,
      seeds: hash ? checkSeeds(draw, hash, entries) : null,
      chance: hash && secret !== null ? checkLots(hash, secret, secret_hash, lots) : null,
    };
  }, [id, draw, entries, lots]);
  const signed = useSignedEntryList(id).data;
  const unsigned = useMemo(() => signatureFaults(id, draw, signed), [id, draw, signed]);
  const outside = draw.block_hash ? findHash(pasted) : undefined;
  const faults = [
    ...broken,
    ...unsigned,
    ...[block, seeds, chance].flatMap((each) => each?.faults ?? []),
    ...(outside && outside !== draw.block_hash ? ["The explorer’s hash is not the one that the draw used."] : []),
    ...(!seeds && ["running", "finished"].includes(status) ? ["It is being played without a block."] : []),
    ...(status === "finished" && draw.secret === null ? ["It has ended, yet its secret is not revealed."] : []),
  ];
  return (
    <>
      {faults.length > 0 ? (
        <div class="banner negative verdict" role="alert">
          <Icon name="alert" />
          <div class="grow">
            <h2>This draw does not check out</h2>
            <ul>
              {faults.map((fault) => (
                <li key={fault}>{fault}</li>
              ))}
            </ul>
            <p>Keep a copy of this page, and tell the other players and the league’s admins.</p>
          </div>
        </div>
      ) : (
        <div class={seeds ? "banner positive verdict" : "banner verdict"} role="status">
          <Icon name={seeds ? "check" : "clock"} />
          <div class="grow">
            <h2>{seeds ? "The seeds follow from the block" : "No draw has been made"}</h2>
            <p>
              {!seeds
                ? (tournament.draw_waits_for ?? tournament.ending_reason)
                : outside
                  ? "And the block is the one that you saw on the explorer."
                  : "One thing only you can check: that this is Bitcoin’s block. Compare it with an explorer below."}
            </p>
          </div>
        </div>
      )}
      <SignedList id={id} signed={signed} faults={unsigned} />
      <Block draw={draw} check={block} pasted={pasted} onPaste={setPasted} />
      <Order draw={draw} rows={seeds?.rows} entries={entries} />
      <Lots draw={draw} rows={chance?.rows} entries={entries} />
    </>
  );
}
