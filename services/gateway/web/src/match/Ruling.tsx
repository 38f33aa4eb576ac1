import { useState } from "preact/hooks";
import type { Match } from "../api/generated";
import { call } from "../api/http";
import { sideName } from "../app/league";
import { DecisionField } from "../disputes/DecisionField";
import { DeskNote } from "../disputes/DeskNote";
import { nameOf } from "../players/directory";
import { Dialog } from "../ui/Dialog";
import { Choice, Field, Form, Select } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { tournamentOf } from "./kinds";
import type { LiveMatch } from "./liveMatch";

/** An admin's way to void a match or correct its result. */
export function Ruling({ live, match }: { live: LiveMatch; match: Match }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        <Icon name="shield" />
        Change result
      </button>
      {open && <RulingDialog live={live} match={match} onClose={() => setOpen(false)} />}
    </>
  );
}

function RulingDialog({ live, match, onClose }: { live: LiveMatch; match: Match; onClose(): void }) {
  const standing = match.status === "void" ? "void" : (match.result ?? "places");
  const held = match.sides.map(({ place }) => place ?? 1);
  const [places, setPlaces] = useState(held);
  const [result, setResult] = useState(standing);
  const [reason, setReason] = useState("");
  const [decision, setDecision] = useState("");
  const tournamentId = tournamentOf(match);
  const options = [
    ["1-0", `${sideName(match.game, 0)} won`],
    ["1/2-1/2", "Draw"],
    ["0-1", `${sideName(match.game, 1)} won`],
    ["places", "These places"],
    ["void", "Void"],
  ] as const;
  const offered = options.filter(([id]) => id === "void" || (id === "places") === match.sides.length > 2);
  async function rule() {
    const words = { id: match.id, reason, decision };
    const corrected = result === "places" ? { places } : { result };
    live.adopt(await (result === "void" ? call("VoidMatch", words) : call("CorrectMatch", { ...words, ...corrected })));
    onClose();
  }
  return (
    <Dialog title="Change the result" onClose={onClose}>
      <Form
        submit="Apply ruling"
        disabled={result === standing && places.join() === held.join()}
        onSubmit={rule}
        onCancel={onClose}
      >
        {tournamentId && <DeskNote tournamentId={tournamentId} />}
        <Choice
          label="Result"
          value={result}
          options={tournamentId ? offered.slice(-1) : offered}
          onChange={setResult}
        />
        {result === "places" &&
          !tournamentId &&
          match.sides.map(({ player_ids: [id] }, side) => (
            <Select
              key={sideName(match.game, side)}
              label={`${sideName(match.game, side)}: ${id ? nameOf(id) : "Bot"}`}
              value={String(places[side])}
              options={places.map((_, index) => [String(index + 1), `Place ${index + 1}`])}
              onChange={(place) => setPlaces(places.with(side, Number(place)))}
            />
          ))}
        <p class="fine">What the old result did to the ratings is taken back, and the new one is applied now.</p>
        <DecisionField value={decision} onInput={setDecision} />
        <Field label="Reason" hint="It goes into the role log." value={reason} onInput={setReason} required />
      </Form>
    </Dialog>
  );
}
