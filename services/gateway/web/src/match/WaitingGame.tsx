// A tournament's game that cannot start yet, because one of its players is in another.
import { myId } from "../account/session";
import { holdsMe, myMatches, myWaitingGames, shownMatchId } from "../activity/activity";
import type { WaitingGame } from "../api/generated";
import { describeMode } from "../app/league";
import { useTitle } from "../app/useTitle";
import { PlayerName } from "../players/PlayerName";
import { Icon } from "../ui/Icon";
import { RuleLink } from "../ui/states";
import { Countdown } from "../ui/time";
import { TournamentLine } from "./TournamentLine";

const waitsForMe = (game: WaitingGame) => game.busy_ids.includes(myId.value ?? "");

function Headline({ game }: { game: WaitingGame }) {
  const opponent = <PlayerName id={game.player_ids.find((id) => id !== myId.value) ?? ""} />;
  return waitsForMe(game) ? (
    <>Your tournament game against {opponent} is waiting for you</>
  ) : (
    <>Waiting for {opponent}, who is in another game</>
  );
}

function TimeToAppear({ game }: { game: WaitingGame }) {
  if (game.until_ms === null) return <>The tournament is paused</>;
  return (
    <>
      {waitsForMe(game) ? "Finish your other game within " : "They forfeit in "}
      <Countdown to={game.until_ms} />
      {waitsForMe(game) && ", or you forfeit"}
    </>
  );
}

export function WaitingGamePage({ game }: { game: WaitingGame }) {
  useTitle("Tournament game");
  const other = myMatches.data.value?.items.find(holdsMe);
  return (
    <div class="page narrow">
      <section class="card stack">
        <p class="quiet">{describeMode(game)}</p>
        <h1>
          <Headline game={game} />
        </h1>
        <p>
          <TimeToAppear game={game} />. The board opens here by itself. <RuleLink rule="tournament.first-move" />
        </p>
        {other && (
          <a class="button primary" href={`/match/${other.id}`}>
            Back to your other game
          </a>
        )}
        <TournamentLine id={game.tournament_id} />
      </section>
    </div>
  );
}

export function WaitingGamesInBar() {
  const games = myWaitingGames.data.value?.items.filter((game) => game.match_id !== shownMatchId.value);
  return (
    <>
      {games?.map((game) => (
        <div key={game.match_id} class={`activity-item other-game${waitsForMe(game) ? " urgent" : ""}`}>
          {waitsForMe(game) ? <Icon name="clock" /> : <span class="spinner" />}
          <p>
            <strong role="status">
              <Headline game={game} />
            </strong>{" "}
            <span class="activity-detail">
              <TimeToAppear game={game} />
            </span>
          </p>
          {!waitsForMe(game) && (
            <a class="button small" href={`/tournaments/${game.tournament_id}`}>
              Tournament
            </a>
          )}
        </div>
      ))}
    </>
  );
}
