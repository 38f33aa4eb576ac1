import type { PairingGame, TournamentPairing } from "../api/generated";
import { PlayerName } from "../players/PlayerName";
import { Dialog } from "../ui/Dialog";
import type { Seeds } from "./data";
import { EntryLink, seedName } from "./EntryName";
import { gameHref, howDecided, markOf, unfinishedState } from "./pairing";

/** A pairing's games, with what directors decided about them. */
export function PairingDialog(props: { pairing: TournamentPairing; seeds: Seeds; onClose(): void }) {
  const { pairing, seeds } = props;
  return (
    <Dialog title={pairing.name} onClose={props.onClose}>
      <div class="stack">
        {pairing.sides.map((side, index) => (
          <div key={index} class="row spread">
            <EntryLink entry={seeds.entries.get(side.seed ?? 0)} />
            <strong class="digits">{markOf(pairing, side)}</strong>
          </div>
        ))}
        {howDecided(pairing) && <p class="fine">{howDecided(pairing)}</p>}
      </div>
      <ol class="list">
        {pairing.games.map((game) => (
          <Game key={game.number} game={game} seeds={seeds} />
        ))}
      </ol>
    </Dialog>
  );
}

function outcome(game: PairingGame, name: (seed: number) => string): string {
  const first = game.seeds.filter((_, index) => game.places[index] === 1);
  const score = game.score.length > 0 ? ` ${game.score.toSorted((a, b) => b - a).join("–")}` : "";
  const result = first.length === game.seeds.length ? "Drawn" : `${first.map(name).join(", ") || "Nobody"} won${score}`;
  return game.absent.length > 0 ? `${result}; ${game.absent.map(name).join(" and ")} did not play` : result;
}

function Game({ game, seeds }: { game: PairingGame; seeds: Seeds }) {
  const href = gameHref(game);
  const name = (seed: number) => seedName(seeds, seed);
  return (
    <li>
      <div class="grow">
        <p>
          <span class="quiet">Game {game.number}</span> {unfinishedState(game) ?? outcome(game, name)}
        </p>
        {game.carried && <p class="fine">Carried over from their earlier meeting.</p>}
        {game.voided && <p class="fine">The match was voided. This result stands until a director changes it.</p>}
        {game.entered_by && (
          <p class="fine">
            Entered by <PlayerName id={game.entered_by} />
            {game.own && ", who played in it"}
            {game.decision && (
              <>
                : <bdi>{game.decision}</bdi>
              </>
            )}
          </p>
        )}
      </div>
      {href && (
        <a class="button small" href={href} aria-label={`Open game ${game.number}`}>
          Open
        </a>
      )}
    </li>
  );
}
