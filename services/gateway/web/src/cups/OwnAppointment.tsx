import { useState } from "preact/hooks";
import { myId } from "../account/session";
import type { CupAppointment, CupProposal } from "../api/generated";
import { call } from "../api/http";
import { leagueNow, useNow } from "../api/time";
import { nextTime, readTimes } from "../fixtures/draft";
import { TimeFields } from "../fixtures/TimeFields";
import { zonedTime } from "../fixtures/wording";
import { PlayerLink } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Form } from "../ui/forms";
import { Countdown } from "../ui/time";

interface Props {
  cupId: string;
  appointment: CupAppointment;
  most: number;
  onChange(): void;
}

/** Agreeing the time of the viewer's match. */
export function OwnAppointment(props: Props) {
  const { proposal, player_ids, start_ms } = props.appointment;
  const [typing, setTyping] = useState(false);
  return (
    <section class="card stack">
      <h2>Agree a time</h2>
      <p>
        Unless you agree another, you play <PlayerLink id={player_ids.find((id) => id !== myId.value) ?? ""} /> on{" "}
        <strong>{zonedTime(start_ms)}</strong>.
      </p>
      {proposal && <Proposed {...props} proposal={proposal} />}
      {typing ? (
        <ProposalForm {...props} onClose={() => setTyping(false)} />
      ) : (
        <div class="row">
          <button type="button" class={proposal ? "button" : "button primary"} onClick={() => setTyping(true)}>
            {proposal ? "Propose other times" : "Propose times"}
          </button>
        </div>
      )}
    </section>
  );
}

function Proposed({ cupId, appointment, proposal, onChange }: Props & { proposal: CupProposal }) {
  const match = { id: cupId, pairing_id: appointment.pairing_id };
  const own = proposal.by === myId.value;
  return (
    <div class="stack">
      <p class="fine">
        {own ? "You have proposed these times. They have" : "They propose these times. You have"}{" "}
        <Countdown to={proposal.answer_by_ms} /> to answer.
      </p>
      <ul class="list cup-times">
        {proposal.times_ms.map((time_ms) => (
          <li key={time_ms}>
            <time class="grow" dateTime={new Date(time_ms).toISOString()}>
              {zonedTime(time_ms)}
            </time>
            {!own && (
              <ActionButton
                look="primary small"
                label={`Accept ${zonedTime(time_ms)}`}
                action={() => call("AcceptCupTime", { ...match, time_ms }).finally(onChange)}
              >
                Accept
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        <ActionButton look="small" action={() => call("DropCupProposal", match).finally(onChange)}>
          {own ? "Take them back" : "None of these suits"}
        </ActionButton>
      </div>
    </div>
  );
}

function ProposalForm({ cupId, appointment, most, onChange, onClose }: Props & { onClose(): void }) {
  const [typed, setTyped] = useState(() => [nextTime(undefined, leagueNow())]);
  const now = useNow(1000);
  const read = readTimes(typed, now, appointment.round_ends_ms - now);
  const times_ms = read.filter((each) => typeof each === "number");
  async function send() {
    await call("ProposeCupTimes", { id: cupId, pairing_id: appointment.pairing_id, times_ms }).finally(onChange);
    onClose();
  }
  return (
    <Form submit="Send" onSubmit={send} onCancel={onClose} disabled={times_ms.length < read.length}>
      <TimeFields {...{ typed, read, most }} onChange={setTyped} />
    </Form>
  );
}
