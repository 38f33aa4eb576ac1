import "./duels.css";
import { useState } from "preact/hooks";
import { myId } from "../account/session";
import type { RoomGame } from "../api/generated";
import { useQuery } from "../api/query";
import { findRoomGame, isOffered, roomGames } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { GameChannel } from "../chat/ChatPage";
import { CASUAL, ladderPath } from "../ladders/address";
import { PlayerLink } from "../players/PlayerName";
import { GamePicture } from "../previews/GamePicture";
import { Empty, Loaded, Missing, RuleLink } from "../ui/states";
import { FindCard } from "./FindCard";
import { LookingList } from "./LookingList";
import { myDuels } from "./myDuels";
import { type Setup, setupFor } from "./platforms";

const LEADERS = 5;

export function DuelPage({ id }: { id: string }) {
  const game = findRoomGame(id);
  if (!roomGames.data.value) return <Missing problem={roomGames.problem.value} />;
  if (!game) return <NotFound what="page" />;
  if (isOffered(id)) return <Finding game={game} />;
  return (
    <Empty icon="board" title={`${game.name} is not on offer`} heading>
      <p>The admins have switched it off for now.</p>
      <a class="button primary" href="/">
        Choose another game
      </a>
    </Empty>
  );
}

function Finding({ game }: { game: RoomGame }) {
  useTitle(`${game.name} 1v1`);
  const [chosen, choose] = useState<Setup | null>(null);
  const setup = chosen ?? setupFor(game, myDuels.data.value?.setups ?? []);
  return (
    <div class="page duel">
      <header class="duel-head">
        <GamePicture game={game.id} />
        <div class="grow">
          <h1>{game.name}</h1>
          <p class="quiet">
            Find an opponent here, play one casual game on your console or PC, and report the result.{" "}
            <RuleLink rule="duel.find">How it works</RuleLink>
          </p>
        </div>
      </header>
      <div class="stack">
        <FindCard game={game} setup={setup} onChoose={choose} />
        <LookingList game={game} setup={setup} />
      </div>
      <div class="stack">
        <Leaders game={game.id} />
        <section class="card stack duel-chat" aria-labelledby="duel-chat">
          <div class="row spread">
            <h2 id="duel-chat">Chat</h2>
            <a href={`/chat/${game.id}`}>Open the channel</a>
          </div>
          <GameChannel name={game.id} />
        </section>
      </div>
    </div>
  );
}

function Leaders({ game }: { game: string }) {
  const ladder = { game, mode: "1v1" };
  const answer = useQuery("ListLadder", { ...ladder, kind: "casual", page_size: LEADERS }, [`ladder:${game}:1v1`]);
  return (
    <section class="card stack" aria-labelledby="duel-ladder">
      <div class="row spread">
        <h2 id="duel-ladder">Casual ladder</h2>
        <a href={ladderPath(ladder, CASUAL)}>Whole ladder</a>
      </div>
      <Loaded answer={answer}>
        {({ items }) =>
          items.length === 0 ? (
            <p class="quiet">Nobody is on it yet. One finished 1v1 puts {myId.value ? "you" : "a player"} on top.</p>
          ) : (
            <ol class="list">
              {items.map(({ player_id, rating }, index) => (
                <li key={player_id}>
                  <span class="quiet digits">{index + 1}</span>
                  <div class="grow">{player_id && <PlayerLink id={player_id} />}</div>
                  <strong class="digits">{rating}</strong>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </section>
  );
}
