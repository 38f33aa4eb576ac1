import "./disputes.css";
import { useState } from "preact/hooks";
import { ReasonField } from "../admin/ReasonField";
import type { Room } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { tournamentOf } from "../match/kinds";
import { nameOf } from "../players/directory";
import { sideText } from "../rooms/names";
import { leaderOf, margin, SIDES, winnerFirst, winningScores } from "../rooms/scores";
import { Checkbox, Choice, Form, Select } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { RuleLink } from "../ui/states";
import { DecisionField } from "./DecisionField";
import { DeskNote } from "./DeskNote";
import { upholdsNoShow } from "./forfeit";

interface Props {
  room: Room;
  onRuled(): void;
  onCancel?(): void;
}

/** Decides or voids any room, disputed or not. */
export function RulingForm({ room, onRuled, onCancel }: Props) {
  const { id } = room;
  const [verdict, setVerdict] = useState("");
  const [ticked, setTicked] = useState<boolean | null>(null);
  const [games, setGames] = useState("");
  const [falseReport, setFalseReport] = useState(String(room.reports.find((each) => each.ruled_false)?.number ?? ""));
  const [decision, setDecision] = useState("");
  const [reason, setReason] = useState("");
  const queue = useQuery("ListDisputes", room.dispute && { page_size: 200 }, ["disputes"]).data;
  const queued = queue?.items.find((each) => each.room?.id === id);
  if (queued?.may_rule === false) {
    return <Party>You are a party to this dispute, so leave it to another admin.</Party>;
  }
  const winner = SIDES.find((side) => String(side) === verdict);
  const forfeit = ticked ?? upholdsNoShow(room, winner);
  const tournamentId = tournamentOf(room);
  const winners = room.stage === "scheduled" || tournamentId ? [] : SIDES;
  const verdicts = [
    ...winners.map((side) => [String(side), `${sideText(room, side)} won`] as const),
    ["void", "Void"] as const,
  ];
  const scores = winner === undefined || forfeit ? [] : winningScores(winner, room.best_of);
  const score = room.best_of === 1 ? scores[0] : scores.find((each) => winnerFirst(each) === games);
  const suspect = winner === undefined ? [] : room.reports.filter((report) => report.side !== winner);
  const lie = suspect.find(({ number }) => String(number) === falseReport);
  async function rule() {
    const words = { id, decision, reason };
    const result = winner === 0 ? "1-0" : "0-1";
    if (winner === undefined) await call("VoidMatch", words);
    else await call("CorrectMatch", { ...words, result, forfeit, score, false_report: lie?.number });
    onRuled();
  }
  return (
    <div class="ruling-form">
      <Form submit="Apply ruling" disabled={!verdict} onSubmit={rule} onCancel={onCancel}>
        {queued?.own && (
          <Party>You are a party, and the league has no other admin. The public record will say so.</Party>
        )}
        {!queued && room.my_side !== null && (
          <Party>
            This is your own match. You may rule only if the league has no other admin, and the public record will say
            so.
          </Party>
        )}
        {tournamentId && <DeskNote tournamentId={tournamentId} />}
        <Choice label="Result" value={verdict} options={verdicts} onChange={setVerdict} />
        {winner !== undefined && (
          <Checkbox checked={forfeit} onChange={setTicked}>
            By forfeit: <bdi>{sideText(room, 1 - winner)}</bdi> did not play
          </Checkbox>
        )}
        {scores.length > 1 && (
          <Choice
            label="Score"
            value={games}
            options={[["", "Not known"], ...scores.map((each) => [winnerFirst(each), winnerFirst(each)] as const)]}
            onChange={setGames}
          />
        )}
        {suspect.length > 0 && (
          <Select
            label="False report"
            value={lie ? falseReport : ""}
            options={[
              ["", "None, or an honest mistake"],
              ...suspect.map(
                ({ number, by, score }) =>
                  [
                    String(number),
                    `${nameOf(by) ?? "…"} reported that ${sideText(room, leaderOf(score))} won${margin(room, score)}`,
                  ] as const,
              ),
            ]}
            onChange={setFalseReport}
          />
        )}
        {lie && (
          <div class="banner negative">
            <Icon name="alert" />
            <p>
              <bdi>{nameOf(lie.by)}</bdi> gets a confirmed false report on record. Repeated ones bar a player from rated
              play. <RuleLink rule="fair.ban" />
            </p>
          </div>
        )}
        {room.status === "finished" && (
          <p class="fine">
            A changed result takes back the rating, block, Hashrate and race points of the old one.{" "}
            <RuleLink rule="fair.correction" />
          </p>
        )}
        <DecisionField value={decision} onInput={setDecision} required />
        <ReasonField value={reason} onInput={setReason} />
      </Form>
    </div>
  );
}

function Party({ children }: { children: string }) {
  return (
    <div class="banner accent">
      <Icon name="shield" />
      <p>
        {children} <RuleLink rule="fair.no-self-dealing" />
      </p>
    </div>
  );
}
