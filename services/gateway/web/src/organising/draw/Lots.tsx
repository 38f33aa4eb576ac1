import type { Draw, TournamentEntry, TournamentLot } from "../../api/generated";
import { counted } from "../../lib/format";
import { entryName } from "../../tournaments/EntryName";
import { Paged } from "../../ui/Paged";
import { RuleLink } from "../../ui/states";
import { Section } from "../Section";
import { type checkLots, hashOf } from "./check";
import { Tick } from "./Tick";

const PURPOSES: Record<string, string> = {
  "free-win": "Free win",
  "coin-flip": "Coin flip",
  vote: "Drawn game",
  "extra-copy": "Extra copy",
};

interface LotsProps {
  draw: Draw;
  /** Once the secret is known. */
  rows?: ReturnType<typeof checkLots>["rows"];
  entries: TournamentEntry[];
}

export function Lots({ draw: { secret, secret_hash }, rows, entries }: LotsProps) {
  const name = (seed: number | null | undefined) => entryName(entries.find((entry) => entry.seed === seed));
  const outcome = ({ purpose, choices, seed }: TournamentLot, index: number) =>
    purpose === "coin-flip" ? `${name(seed)} has ${counted(choices[index] ?? 0, "chip")}` : name(choices[index]);
  const kept = secret !== null && hashOf(secret) === secret_hash;
  return (
    <Section title="Lots" beside={rows && <span class="fine">{rows.length || "None"} drawn</span>}>
      <p class="quiet">
        What chance decides during play comes from the block and a secret. The secret’s hash was published at the close
        {secret === null ? ", and at the end the secret is revealed and each lot checked here." : "."}{" "}
        <RuleLink rule="tournament.lots" />
      </p>
      <dl class="hashes">
        <dt>Its hash</dt>
        <dd>{secret_hash}</dd>
        {secret !== null && <dt>Secret</dt>}
        {secret !== null && <dd>{secret}</dd>}
      </dl>
      {secret !== null && <Tick passed={kept}>The secret {kept ? "has" : "does not have"} the published hash.</Tick>}
      {rows && rows.length > 0 && (
        <>
          <p class="quiet">
            Each is the SHA-256 of <code>block hash:secret:label</code>, modulo the number of choices.
          </p>
          <Paged items={rows} size={32}>
            {(shown) => (
              <ol class="list wrapping">
                {shown.map(({ lot, index, agrees }, number) => (
                  <li key={number}>
                    <div class="grow">
                      {PURPOSES[lot.purpose] ?? lot.purpose}: <bdi>{outcome(lot, index)}</bdi>
                      <p class="fine">
                        <code>{lot.label}</code> gives choice {index + 1} of {lot.choices.length}
                      </p>
                    </div>
                    <Tick passed={agrees}>
                      {agrees ? "Agrees" : <bdi>The league said: {outcome(lot, lot.chosen)}</bdi>}
                    </Tick>
                  </li>
                ))}
              </ol>
            )}
          </Paged>
        </>
      )}
    </Section>
  );
}
