import { useState } from "preact/hooks";
import { actorId, isAdmin } from "../account/session";
import type { Match } from "../api/generated";
import { useQuery } from "../api/query";
import { onDemand } from "../app/lazy";
import { describeMode } from "../app/league";
import { useTitle } from "../app/useTitle";
import type { GameModule } from "../games/game";
import { useKeys } from "../lib/useKeys";
import { TeamLine } from "../team-matches/TeamLine";
import { CallDirector } from "../tournaments/CallDirector";
import { ActionButton, IconButton } from "../ui/buttons";
import { Countdown } from "../ui/time";
import { ClockFace } from "./ClockFace";
import { clockAfter, firstMoveDeadline } from "./clock";
import { DeclineButton } from "./DeclineButton";
import { Ending } from "./Ending";
import { HowToPlayButton } from "./HowToPlayButton";
import { isCorrespondence, isCup, isPractice, kindOf, teamMatchOf, tournamentOf } from "./kinds";
import { type LiveMatch, seatOf } from "./liveMatch";
import { MoveInput } from "./MoveInput";
import { MoveList } from "./MoveList";
import { NextGame } from "./NextGame";
import { PlayControls } from "./PlayControls";
import { Ruling } from "./Ruling";
import { SideStrip } from "./SideStrip";
import { Status } from "./Status";
import { TakeBack } from "./TakeBack";
import { TournamentLine } from "./TournamentLine";
import { useMatchSounds } from "./useMatchSounds";
import { useReplay } from "./useReplay";
import { useShownPosition } from "./useShownPosition";

const chatCode = onDemand(async () => (await import("../chat/MatchChat")).MatchChat);

/** The board, with the players, clocks and panel around it. */
export function Table({ live, match, game }: { live: LiveMatch; match: Match; game: GameModule }) {
  const [flipped, setFlipped] = useState(false);
  const [controls, setControls] = useState<HTMLElement | null>(null);
  const flip = () => setFlipped(!flipped);
  const pending = live.pending.value;
  const moves = pending ? [...match.moves, pending.move] : match.moves;
  const playing = match.status === "playing";
  const seat = seatOf(match, actorId.value);
  const tournamentId = tournamentOf(match);
  const myTurn = playing && seat !== null && match.turn === seat && !pending;
  const replay = useReplay(moves.length, playing && seat !== null);
  const position = useShownPosition(live, match, game, replay.ply);
  const bottom = (seat === 1) === flipped ? 0 : 1;
  const changes = useQuery("ListMatchRatings", playing || isPractice(match) ? null : { id: match.id }, [
    `match:${match.id}`,
  ]).data?.items;
  // Its place is kept from the start, so that the board does not move when it has loaded.
  const hasChat = seat !== null && !isPractice(match);
  const MatchChat = hasChat ? chatCode.read().code : undefined;
  const changeOf = (side: number) =>
    changes?.find((each) => !each.reversal && match.sides[side]?.player_ids.includes(each.player_id));

  useTitle(myTurn ? "Your move" : describeMode(match));
  useKeys({ f: flip });
  useMatchSounds(match, seat, game, moves.slice(0, replay.ply));

  const firstMoveDue = myTurn && match.live ? firstMoveDeadline(match.clock) : null;
  const strip = (side: number, place: string) => (
    <SideStrip key={side} match={match} side={side} place={place} change={changeOf(side)}>
      {game.Tally && <game.Tally {...position} side={side} />}
      {side === seat && firstMoveDue !== null && (
        <strong class="first-move-due">
          Move within <Countdown to={firstMoveDue} />
        </strong>
      )}
    </SideStrip>
  );
  const clock = (side: number, place: string) => (
    <div class={`match-clock ${place}`}>
      <ClockFace
        key={side}
        match={match}
        side={side}
        warns={side === seat}
        stoppedMs={side === seat ? pending?.playedMs : undefined}
        shownMs={playing || replay.atEnd ? undefined : clockAfter(match, side, replay.ply)}
      />
    </div>
  );

  return (
    <div class="match" style={{ "--aspect": game.aspect ?? 1 }}>
      {strip(1 - bottom, "top")}
      {clock(1 - bottom, "top")}
      <div class="match-board">
        <game.Board
          {...position}
          bottom={bottom}
          seat={playing && replay.atEnd ? seat : null}
          myTurn={myTurn && replay.atEnd}
          pending={pending && replay.atEnd && !game.movesTellAll ? pending.move : null}
          controls={controls}
          onMove={(move) => live.play(move)}
        />
      </div>
      {strip(bottom, "bottom")}
      {clock(bottom, "bottom")}
      {playing && !pending && match.takeback?.side === seat && <TakeBack live={live} takeback={match.takeback} />}
      <div class="match-controls" ref={setControls} />
      <div class="match-panel">
        <div class="match-heading">
          <h1>
            {describeMode(match)}
            {!isPractice(match) && ` · ${kindOf(match)}`}
          </h1>
          <IconButton icon="flip" label="Flip the board" onClick={flip} />
        </div>
        <MoveList
          gameId={match.game}
          notation={game.notate(moves)}
          sides={pending && seat !== null ? [...match.move_sides, seat] : match.move_sides}
          replay={replay}
        />
        <div class="match-actions stack">
          {playing ? (
            <Status live={live} match={match} seat={seat} />
          ) : (
            <Ending match={match} seat={seat} change={seat === null ? undefined : changeOf(seat)} />
          )}
          {playing && teamMatchOf(match) && <TeamLine board={match} />}
          {seat !== null && !myTurn && isCorrespondence(match) && <NextGame after={match} />}
          {playing && seat !== null && (
            <>
              <PlayControls live={live} match={match} seat={seat} />
              <MoveInput
                game={game}
                position={game.movesTellAll ? { moves, view: null } : match}
                myTurn={myTurn}
                onMove={(move) => live.play(move)}
              />
            </>
          )}
          {playing && seat !== null && tournamentId && (
            <div class="button-row">
              {match.tournament?.survival && moves.length === 0 && (
                <DeclineButton matchId={match.id} onDeclined={(declined) => live.adopt(declined)} />
              )}
              <CallDirector about={match.id} cup={isCup(match)} />
            </div>
          )}
          {playing && tournamentId && <TournamentLine id={tournamentId} />}
          {game.HowToPlay && (
            <HowToPlayButton
              gameId={match.game}
              Steps={game.HowToPlay}
              offered={playing && seat !== null && !match.move_sides.includes(seat)}
            />
          )}
          {!playing && (
            <div class="button-row">
              {game.download && (
                <ActionButton look="small" icon="download" action={async () => game.download?.save(match.id)}>
                  {game.download.label}
                </ActionButton>
              )}
              {isAdmin.value && match.status !== "aborted" && !isPractice(match) && (
                <Ruling live={live} match={match} />
              )}
            </div>
          )}
        </div>
      </div>
      {hasChat && <div class="match-chat">{MatchChat && <MatchChat match={match} />}</div>}
    </div>
  );
}
