import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { actorId, isAdmin } from "../account/session";
import type { Match } from "../api/generated";
import { useQuery } from "../api/query";
import { socket } from "../api/socket";
import { leagueNow } from "../api/time";
import { onDemand } from "../app/lazy";
import { useTitle } from "../app/useTitle";
import { touchedWithin } from "../lib/attention";
import { playSound } from "../lib/sound";
import { Ending } from "../match/Ending";
import { type LiveMatch, seatOf } from "../match/liveMatch";
import { verdictFor } from "../match/outcome";
import { PlayControls } from "../match/PlayControls";
import { Ruling } from "../match/Ruling";
import { SideName } from "../match/SideName";
import { SideStrip } from "../match/SideStrip";
import { MusicPlayer } from "../music/MusicPlayer";
import { Countdown } from "../ui/time";
import { Arena } from "./Arena";
import { Controls } from "./controls";
import type { Side } from "./engine/flight";
import type { Pair } from "./engine/position";
import type { Setup } from "./engine/rally";
import { FigurePicker } from "./FigurePicker";
import { type Figure, figureNamed, ownFigure } from "./figures";
import { HowToPlay } from "./HowToPlay";
import { LiveCourt, PADDLE_EVERY_MS } from "./liveCourt";

const chatCode = onDemand(async () => (await import("../chat/MatchChat")).MatchChat);

/** A little longer than an invite is open. */
const IDLE_MS = 150_000;

const WORLD = { send: socket.send.bind(socket), sound: playSound, now: leagueNow };

/** The match page of Proof of Pong, for its players and for spectators. */
export function LiveTable({ live, match }: { live: LiveMatch; match: Match }) {
  const seat = seatOf(match, actorId.value) as Side | null;
  const playing = match.status === "playing";
  // An idle page on another device would report its paddle too, and the first report stands.
  const [here, setHere] = useState(() => touchedWithin(IDLE_MS));
  const steered = here ? seat : null;
  const controls = useMemo(() => new Controls(), []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: later states of the match are heard below
  const game = useMemo(() => new LiveCourt(match, steered, controls.steer, WORLD), [steered, controls]);
  useLayoutEffect(() => game.hear(match), [game, match]);
  const figures = usePaddles(game, match.id, steered);
  useSounds(match, seat);
  useTitle("Proof of Pong");

  const changes = useQuery("ListMatchRatings", playing ? null : { id: match.id }, [`match:${match.id}`]).data?.items;
  const changeOf = (side: number) => changes?.find((each) => !each.reversal && each.player_id === match.players[side]);
  const name = (side: Side) => (
    <SideStrip match={match} side={side} place="" change={changeOf(side)}>
      {null}
    </SideStrip>
  );
  const MatchChat = seat === null ? undefined : chatCode.read().code;
  const offline = playing && !socket.online.value;
  return (
    <div class="pong">
      <Arena
        court={game.court}
        near={seat ?? 0}
        figures={figures}
        names={[name(0), name(1)]}
        controls={playing && steered !== null ? controls : null}
        advance={(ms) => game.advance(ms)}
      >
        {!playing ? (
          <div class="stack">
            <Ending match={match} seat={seat} change={seat === null ? undefined : changeOf(seat)} />
          </div>
        ) : steered !== seat ? (
          <>
            <strong role="status">Your match is on</strong>
            <p>This page was idle, so it only watches, in case you play on another device.</p>
            <button type="button" class="button primary" onClick={() => setHere(true)}>
              Play here
            </button>
          </>
        ) : offline ? (
          <strong role="status">Reconnecting…</strong>
        ) : (
          match.paused && <Waiting match={match} seat={seat} />
        )}
      </Arena>
      <div class="stack">
        <h1>Proof of Pong</h1>
        {seat !== null && <FigurePicker />}
        {playing && seat !== null && <PlayControls live={live} match={match} seat={seat} />}
        {!playing && isAdmin.value && match.status !== "aborted" && <Ruling live={live} match={match} />}
        <MusicPlayer autoplay={playing && steered !== null} />
        {MatchChat && <MatchChat match={match} />}
        <HowToPlay numbers={match.setup as Setup} />
      </div>
    </div>
  );
}

/** Sends the viewer's paddle while they look at the page, and hears the others. Gives each side's figure. */
function usePaddles(game: LiveCourt, matchId: string, seat: Side | null): Pair<Figure> {
  const [first, setFirst] = useState<Figure>("bull");
  const [second, setSecond] = useState<Figure>("bear");
  useEffect(() => {
    const timer = setInterval(() => document.hidden || game.sendPaddle(ownFigure()), PADDLE_EVERY_MS);
    const stop = socket.watchPaddles(matchId, ({ side, y, figure }) => {
      game.court.paddles[side].heardAt = y;
      (side ? setSecond : setFirst)((shown) => figureNamed(figure, shown));
    });
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [game, matchId]);
  return [seat === 0 ? ownFigure() : first, seat === 1 ? ownFigure() : second];
}

function useSounds(match: Match, seat: Side | null): void {
  const state = match.paused ? "paused" : verdictFor(match, seat ?? 0);
  const last = useRef(state);
  useEffect(() => {
    if (state === last.current) return;
    last.current = state;
    if (state === "playing") playSound("start");
    else if (state === "paused") playSound("notice");
    else playSound(seat !== null && state === "won" ? "win" : seat !== null && state === "lost" ? "loss" : "end");
  }, [state, seat]);
}

function Waiting({ match, seat }: { match: Match; seat: Side | null }) {
  const absence = match.absences.find(({ side }) => side !== seat);
  if (!absence) return <strong role="status">Get ready</strong>;
  const left = <Countdown to={absence.claimable_ms} />;
  return (
    <>
      <strong role="status">
        Waiting for <SideName match={match} side={absence.side} />
      </strong>
      {match.moves.length === 0 ? (
        <p>The match is called off in {left}.</p>
      ) : (
        <p>Play is paused. They lose in {left}.</p>
      )}
    </>
  );
}
