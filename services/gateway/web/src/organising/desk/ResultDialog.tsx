import { useId, useState } from "preact/hooks";
import type { TournamentPlan } from "../../api/generated";
import { refusal } from "../../api/problem";
import { findGame } from "../../app/league";
import { readWhole } from "../../lib/typedNumbers";
import { winnerFirst } from "../../rooms/scores";
import { useCatalogue } from "../../tournaments/data";
import { SeedName, seedName } from "../../tournaments/EntryName";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Choice, Field, Form } from "../../ui/forms";
import { type Desking, enterResult } from "./desking";
import {
  DRAW,
  heatResult,
  isHeat,
  isOpen,
  noShow,
  type Result,
  type Slot,
  sameOutcome,
  scoresOf,
  slotName,
  win,
} from "./results";

/** Whether a draw of this game would be decided by its race count. */
export const needsRace = (plan: TournamentPlan, { pairing, game }: Slot) =>
  plan.game === "blockli" &&
  plan.options?.blockli_decider === "race" &&
  game.number === 3 &&
  pairing.best_of <= 1 &&
  ["single-elimination", "double-elimination", "two-stage"].includes(plan.format);

type Props = Desking & { slot: Slot };

export function ResultDialog({ onClose, ...props }: Props & { onClose(): void }) {
  const { slot } = props;
  const [reason, setReason] = useState("");
  const correcting = !isOpen(slot);
  const heat = useHeat(props);
  const duel = useDuel(props);
  const { fields, result } = isHeat(slot) ? heat : duel;
  return (
    <Dialog title={`${correcting ? "Correct" : "Result of"} ${slotName(slot)}`} onClose={onClose}>
      <Form
        submit={correcting ? "Correct the result" : "Enter the result"}
        onSubmit={async () => enterResult(props, slot, result(), reason).then(onClose)}
        onCancel={onClose}
      >
        {fields}
        <Field
          label="Public reason"
          hint={correcting && "What followed from the old result is taken back, unless it has begun."}
          placeholder={correcting ? undefined : "Optional"}
          required={correcting}
          value={reason}
          onInput={setReason}
        />
      </Form>
    </Dialog>
  );
}

function useDuel({ tournament: { plan }, seeds, slot }: Props) {
  const { game } = slot;
  const group = useId();
  const name = (side: number) => seedName(seeds, game.seeds[side]);
  const formats = useCatalogue().data?.formats;
  const survival = formats?.find(({ id }) => id === plan.format)?.survival;
  const draw = findGame(plan.game) ? "Draw" : survival && "Both voted to end it";
  const outcomes: [label: string, result: Result][] = [
    [`${name(0)} won`, win(0)],
    [`${name(1)} won`, win(1)],
    [`${name(0)} did not appear`, noShow(game.seeds, game.seeds.slice(0, 1))],
    [`${name(1)} did not appear`, noShow(game.seeds, game.seeds.slice(1))],
    ["Neither appeared", noShow(game.seeds, game.seeds)],
    ...(draw ? [[draw, DRAW] as [string, Result]] : []),
  ];
  const [chosen, setPicked] = useState<number>();
  const picked = chosen ?? (isOpen(slot) ? -1 : outcomes.findIndex(([, each]) => sameOutcome(each, game)));
  const [margin, setMargin] = useState(winnerFirst(game.score));
  const [race, setRace] = useState(["", ""]);
  const outcome = outcomes[picked]?.[1];
  const scores = picked === 0 || picked === 1 ? scoresOf(plan, picked) : [];
  const asksRace = outcome === DRAW && needsRace(plan, slot);

  function result(): Result {
    if (!outcome) throw refusal("Choose how it ended.");
    if (!asksRace) return { ...outcome, score: scores.find((score) => winnerFirst(score) === margin) ?? [] };
    const counts = race.flatMap((typed) => readWhole(typed) ?? []);
    if (counts.length < 2) throw refusal("Give each side’s race count as a whole number.");
    return { ...outcome, race: counts };
  }
  const fields = (
    <>
      <fieldset>
        <legend>How it ended</legend>
        {outcomes.map(([label], index) => (
          <label key={index} class="checkbox">
            <input type="radio" name={group} checked={index === picked} onChange={() => setPicked(index)} />
            {label}
          </label>
        ))}
      </fieldset>
      {scores.length > 0 && (
        <Choice
          label="Score"
          value={margin}
          options={[...scores.map(winnerFirst), ""].map((text) => [text, text || "Not known"])}
          onChange={setMargin}
        />
      )}
      {asksRace &&
        race.map((typed, side) => (
          <Field
            key={side}
            label={`Race count of ${name(side)}`}
            inputMode="numeric"
            value={typed}
            onInput={(text) => setRace(race.with(side, text))}
          />
        ))}
    </>
  );
  return { fields, result };
}

function useHeat({ seeds, slot: { game } }: Props) {
  const [places, setPlaces] = useState(game.seeds.map((_, index) => String(game.places[index] ?? "")));
  const [absent, setAbsent] = useState(game.seeds.map((seed) => game.absent.includes(seed)));
  function result(): Result {
    const numbers = places.map((typed, index) => (absent[index] ? null : (readWhole(typed) ?? 0)));
    const missing = numbers.indexOf(0);
    if (missing >= 0) throw refusal(`Give ${seedName(seeds, game.seeds[missing])} a place from 1, or mark a no-show.`);
    return heatResult(game.seeds, numbers);
  }
  const fields = (
    <fieldset class="heat-places">
      <legend>
        Places <span class="fine">Equal numbers share a place.</span>
      </legend>
      {game.seeds.map((seed, index) => (
        <div key={seed}>
          <input
            class="input"
            inputMode="numeric"
            aria-label={`Place of ${seedName(seeds, seed)}`}
            disabled={absent[index]}
            value={absent[index] ? "" : places[index]}
            onInput={(event) => setPlaces(places.with(index, event.currentTarget.value))}
          />
          <SeedName seeds={seeds} seed={seed} />
          <Checkbox checked={absent[index] ?? false} onChange={(on) => setAbsent(absent.with(index, on))}>
            No-show<span class="spoken">: {seedName(seeds, seed)}</span>
          </Checkbox>
        </div>
      ))}
    </fieldset>
  );
  return { fields, result };
}
