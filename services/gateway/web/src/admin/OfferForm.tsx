import { useState } from "preact/hooks";
import type { Game, Offer } from "../api/generated";
import { call } from "../api/http";
import { catalogue, league, roomGames, SCORE_GAMES } from "../app/league";
import { OfferedCups } from "../cups/OfferedCups";
import { Checkbox, Field, Form, toggled } from "../ui/forms";
import { Missing } from "../ui/states";
import { toast } from "../ui/toasts";
import { ReasonField } from "./ReasonField";

export function OfferForm() {
  const offer = league.data.value?.offer;
  const games = catalogue.data.value?.items;
  const inRooms = roomGames.data.value?.items;
  if (!offer || !games || !inRooms) {
    return <Missing problem={league.problem.value ?? catalogue.problem.value ?? roomGames.problem.value} />;
  }
  return (
    <section class="card stack">
      <h2>Name and offer</h2>
      <Fields saved={offer} games={[...games, ...inRooms, ...SCORE_GAMES]} />
    </section>
  );
}

function Fields({ saved, games }: { saved: Offer; games: Pick<Game, "id" | "name">[] }) {
  // Only what was touched is kept, so that all else is saved as the league has it now.
  const [edits, setEdits] = useState<Partial<Offer>>({});
  const [reason, setReason] = useState("");
  const offer = { ...saved, ...edits };
  const edit = (change: Partial<Offer>) => setEdits({ ...edits, ...change });
  async function save() {
    league.set(await call("SetOffer", { offer, reason }));
    setEdits({});
    setReason("");
    toast("The league's offer is saved.");
  }
  return (
    <Form submit="Save" onSubmit={save} disabled={Object.keys(edits).length === 0}>
      <Field label="League name" value={offer.name} onInput={(name) => edit({ name })} required />
      <fieldset>
        <legend>Games on offer</legend>
        {games.map((game) => (
          <Checkbox
            key={game.id}
            checked={!offer.hidden_games.includes(game.id)}
            onChange={(offered) => edit({ hidden_games: toggled(offer.hidden_games, game.id, !offered) })}
          >
            {game.name}
          </Checkbox>
        ))}
        <p class="fine">A game that is off is hidden, with its ladders. Its results are kept.</p>
      </fieldset>
      <OfferedCups offer={offer} onEdit={edit} />
      <fieldset class="stack">
        <legend>Banner Race</legend>
        <Checkbox checked={!offer.banner_race_hidden} onChange={(runs) => edit({ banner_race_hidden: !runs })}>
          Run it during seasons
        </Checkbox>
        <div class="row">
          {offer.clubs.map((club, index) => (
            <div key={club.id} class="grow">
              <Field
                label={index === 0 ? "First club" : "Second club"}
                value={club.name}
                onInput={(name) => edit({ clubs: offer.clubs.with(index, { ...club, name }) })}
                required
              />
            </div>
          ))}
        </div>
      </fieldset>
      <ReasonField value={reason} onInput={setReason} />
    </Form>
  );
}
