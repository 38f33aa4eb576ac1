import type { TournamentLot } from "../api/generated";
import { counted } from "../lib/format";
import { Paged } from "../ui/Paged";
import type { PlayProps, Seeds } from "./data";
import { SeedName } from "./EntryName";

const PAGE_SIZE = 50;
const PRIZES: Record<string, string> = {
  "free-win": "drew the free win",
  vote: "won a drawn game by lot",
  "extra-copy": "drew an extra copy",
};

const drawnSeed = (lot: TournamentLot) => (lot.purpose === "coin-flip" ? lot.seed : lot.choices[lot.chosen]) ?? 0;

export function Lots({ tournament, seeds, focus, lots }: PlayProps & { lots: TournamentLot[] }) {
  return (
    <div class="card stack">
      <p class="quiet">
        Lots follow from the draw's block and a secret that is revealed at the end. Then anyone can{" "}
        <a href={`/tournaments/${tournament.id}/draw`}>check them</a>.
      </p>
      <Paged items={lots.toReversed()} size={PAGE_SIZE} subject={focus} holds={(lot, seed) => drawnSeed(lot) === seed}>
        {(shown) => (
          <ol class="list">
            {shown.map((lot) => (
              <li key={lot.label}>
                <span class="badge">{lot.round ? `Round ${lot.round}` : "Before play"}</span>
                <Outcome lot={lot} seeds={seeds} />
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </div>
  );
}

function Outcome({ lot, seeds }: { lot: TournamentLot; seeds: Seeds }) {
  const picked = lot.choices[lot.chosen] ?? 0;
  const flip = picked ? `won a coin flip, and doubled to ${counted(picked, "chip")}` : "lost all on a coin flip";
  const isFlip = lot.purpose === "coin-flip";
  return (
    <p class="grow">
      <strong>
        <SeedName seeds={seeds} seed={drawnSeed(lot)} />
      </strong>{" "}
      {isFlip ? flip : (PRIZES[lot.purpose] ?? "was drawn")} <span class="fine">(1 in {lot.choices.length})</span>
    </p>
  );
}
