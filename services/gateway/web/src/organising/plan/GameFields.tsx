import { findMode, timeControl } from "../../app/league";
import { Choice, Field, Select } from "../../ui/forms";
import { TextArea } from "../../ui/TextArea";
import { Section } from "../Section";
import { type Draft, read } from "./draft";
import type { Editing } from "./editing";
import { FieldError } from "./FieldError";

const ENTRANTS = [
  ["lineups", "Clans’ lineups"],
  ["mixed", "Mixed teams"],
] as const;

export function GameFields({ catalogue, draft, plan, game, live, change, error }: Editing) {
  const games = catalogue.games.map(({ id, name }) => [id, name] as const);
  const modes = (game?.modes ?? []).map(({ id, name }) => {
    const clock = findMode(plan.game, id);
    return [id, clock?.live ? `${name} ${timeControl(clock)}` : name] as const;
  });
  // Minutes for a first move make no sense in correspondence, nor a day in blitz.
  function switchTo(choice: Partial<Draft>) {
    const samePace = read({ ...draft, ...choice }, catalogue).live === live;
    change(samePace ? choice : { ...choice, deadlines: { ...draft.deadlines, first_move_ms: "" } });
  }
  return (
    <Section title="What">
      <Field label="Name" value={draft.name} error={error("name")} onInput={(name) => change({ name })} required />
      <div class="fields narrow">
        <Select
          label="Game"
          value={plan.game}
          options={game ? games : [[plan.game, "No longer on offer"], ...games]}
          onChange={(id) => switchTo({ game: id })}
        />
        {modes.length > 1 && (
          <Select label="Mode" value={plan.mode} options={modes} onChange={(mode) => switchTo({ mode })} />
        )}
        {game && game.best_of.length > 1 && (
          <Select
            label="Series"
            value={String(plan.best_of)}
            options={game.best_of.map((games) => [String(games), games === 1 ? "One game" : `Best of ${games}`])}
            onChange={(games) => change({ best_of: Number(games) })}
          />
        )}
      </div>
      {plan.entrants !== "players" && (
        <div class="field">
          <Choice
            label="Teams"
            value={plan.entrants}
            options={ENTRANTS}
            onChange={(entrants) => change({ entrants })}
          />
          <p class="fine">
            {plan.entrants === "mixed"
              ? "Players sign up alone, and the draw makes the teams. Those left over are reserves."
              : "A clan’s owner or captain enters its lineup."}
          </p>
        </div>
      )}
      <FieldError text={error("game") ?? error("mode") ?? error("best_of") ?? error("entrants")} />
      <TextArea
        label="Description"
        rows={3}
        placeholder="Optional: where to meet, house rules, the stream"
        value={draft.description}
        onInput={(description) => change({ description })}
      />
      <FieldError text={error("description")} />
    </Section>
  );
}
