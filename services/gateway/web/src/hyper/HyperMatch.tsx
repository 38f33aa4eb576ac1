import "./match.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { actorId } from "../account/session";
import type { Match } from "../api/generated";
import { call } from "../api/http";
import { socket } from "../api/socket";
import { useNow } from "../api/time";
import { onDemand } from "../app/lazy";
import { describeMode } from "../app/league";
import { useTitle } from "../app/useTitle";
import { countdown } from "../lib/format";
import { playSound } from "../lib/sound";
import { useKeys } from "../lib/useKeys";
import { isCorrespondence, isPractice, kindOf, tournamentOf } from "../match/kinds";
import { type LiveMatch, seatOf } from "../match/liveMatch";
import { NextGame } from "../match/NextGame";
import { verdictFor } from "../match/outcome";
import { TournamentLine } from "../match/TournamentLine";
import { MusicPlayer } from "../music/MusicPlayer";
import { CallDirector } from "../tournaments/CallDirector";
import { Confirm } from "../ui/Confirm";
import { Loading, RuleLink } from "../ui/states";
import { TERRITORIES } from "./atlas";
import { Emblem, factionName } from "./factions";
import { Hand } from "./Hand";
import { Help } from "./Help";
import { Dice, Log, moverOf } from "./Log";
import { OrdersPanel } from "./OrdersPanel";
import { Result } from "./Result";
import { Seats } from "./Seats";
import { useHistory } from "./useHistory";
import { useOrders } from "./useOrders";
import { landOf, total, type View } from "./view";
import { WorldMap } from "./WorldMap";
import { describeMove, placesIn } from "./wording";

const chatCode = onDemand(async () => (await import("../chat/MatchChat")).MatchChat);
const PHASES = ["recruit", "attack", "fortify"] as const;
const LOW_TIME_MS = 15_000;

interface Props {
  live: LiveMatch;
  match: Match;
}

export function HyperMatch({ live, match }: Props) {
  // The answer to an admin's ruling has no view.
  const known = useRef(match.view);
  known.current = match.view ?? known.current;
  return useMemo(
    () => (known.current ? <Game live={live} match={{ ...match, view: known.current }} /> : <Loading />),
    [live, match],
  );
}

function Game({ live, match }: Props) {
  const latest = match.view as View;
  const history = useHistory(live, match.moves.length);
  const view = history.atEnd ? latest : (history.views.get(history.ply) ?? latest);
  const [helping, setHelping] = useState(false);
  const seat = seatOf(match, actorId.value);
  const playing = match.status === "playing";
  const takesPart = playing && seat !== null && !match.sides_out.includes(seat);
  const myTurn = takesPart && match.turn === seat;
  const acting = myTurn && history.atEnd;
  const orders = useOrders(latest, (move) => live.play(move));
  const move = match.moves[history.ply - 1];
  const roll = (view.report.rolls ?? []).at(-1);
  const nameOf = (side: number) => factionName(view.seats[side]?.faction);
  const tournamentId = tournamentOf(match);
  const MatchChat = seat !== null && !isPractice(match) ? chatCode.read().code : undefined;
  const strength = (id: string) => (landOf(view, id).owner === (seat ?? view.turn) ? total(landOf(view, id).units) : 0);
  const home = TERRITORIES.map(({ id }) => id).reduce((best, id) => (strength(id) > strength(best) ? id : best));

  useTitle(myTurn ? "Your turn" : describeMode(match));
  useKeys(Object.fromEntries(["h", "H", "?"].map((key) => [key, () => setHelping(true)])));
  useSounds(match, seat, myTurn);

  return (
    <div class="hyper">
      <div class="hyper-status">
        <h1>
          Round {view.round}
          {view.round_limit > 0 && <span class="quiet"> of {view.round_limit}</span>}
        </h1>
        {(playing || !history.atEnd) && (
          <>
            <p class={acting ? "badge accent" : "badge"} role="status">
              <Emblem faction={view.seats[view.turn]?.faction} />{" "}
              <span class="hyper-mover">{acting ? "Your turn" : `${nameOf(view.turn)}’s turn`}</span>
            </p>
            <ol class="hyper-phases" aria-label="Phase">
              {PHASES.map((phase) => (
                <li key={phase} aria-current={phase === (view.phase === "occupy" ? "attack" : view.phase)}>
                  {phase}
                </li>
              ))}
            </ol>
          </>
        )}
        <span class="grow" />
        {playing && !isPractice(match) && <TurnTimer deadline={match.clock?.deadline_ms ?? null} warns={myTurn} />}
        <button type="button" class="button small" aria-label="Help" onClick={() => setHelping(true)}>
          ?
        </button>
      </div>
      <div class="hyper-field">
        <WorldMap
          view={view}
          home={home}
          marks={acting ? orders.marks() : { glowing: [], pulsing: [], chosen: placesIn(move) }}
          onPick={(id) => acting && orders.pick(id)}
        />
        {roll && <Dice key={history.ply} roll={roll} />}
      </div>
      <div class="hyper-desk" aria-busy={live.pending.value !== null}>
        {!socket.online.value && playing && <p class="bad">The league cannot be reached. Reconnecting…</p>}
        {acting ? (
          <OrdersPanel view={latest} orders={orders} />
        ) : (
          <div class="hyper-orders">
            <p class="grow">
              {move
                ? `${nameOf(moverOf(match, history.ply - 1))} ${describeMove(move, view.report, nameOf)}.`
                : "The land is dealt."}
            </p>
            {!history.atEnd && (
              <button type="button" class="button primary" onClick={() => history.goTo(match.moves.length)}>
                {playing ? "Back to the game" : "Go to the end"}
              </button>
            )}
          </div>
        )}
        {playing && seat !== null && !takesPart && <Out match={match} />}
        {takesPart && latest.own && <Hand own={latest.own} onPlay={acting ? orders.playCard : undefined} />}
      </div>
      <div class="hyper-side stack">
        <p class="fine">
          {describeMode(match)}
          {!isPractice(match) && ` · ${kindOf(match)}`}
          {playing && seat === null && " · You are watching"}
        </p>
        {!playing && <Result live={live} match={match} seat={seat} />}
        {(playing || !history.atEnd) && <Seats match={match} view={view} running />}
        {tournamentId && <TournamentLine id={tournamentId} next={seat !== null && !takesPart} />}
        {seat !== null && !myTurn && isCorrespondence(match) && <NextGame after={match} />}
        <Log match={match} view={view} history={history} />
        {MatchChat && <MatchChat match={match} />}
        <MusicPlayer autoplay={takesPart} />
        {takesPart && (
          <div class="button-row">
            <Leave live={live} />
            {tournamentId && <CallDirector about={match.id} cup={false} />}
          </div>
        )}
        <details class="hyper-seed fine">
          <summary>Fair dice</summary>
          <p>
            Dice and deck come from a secret seed, which is revealed at the end. <RuleLink rule="hyper.dice" />
          </p>
          <p>
            Its SHA-256: <code>{latest.seed_hash}</code>
          </p>
          {!playing && (
            <p>
              The seed: <code>{(match.setup as { seed?: string } | null)?.seed}</code>
            </p>
          )}
        </details>
      </div>
      {helping && <Help onClose={() => setHelping(false)} />}
    </div>
  );
}

function TurnTimer({ deadline, warns }: { deadline: number | null; warns: boolean }) {
  const left = (deadline ?? Number.POSITIVE_INFINITY) - useNow(250);
  const low = left < LOW_TIME_MS;
  useEffect(() => {
    if (low && warns) playSound("lowTime");
  }, [low, warns]);
  return (
    <span class={low ? "hyper-timer digits bad" : "hyper-timer digits"} role="timer" aria-label="Time for this turn">
      {deadline === null ? "Paused" : countdown(left)}
    </span>
  );
}

/** For a player who is eliminated or has left, while the others play on. */
function Out({ match }: { match: Match }) {
  const tournamentId = tournamentOf(match);
  return (
    <div class="banner accent">
      <p role="status">
        <strong>You are out.</strong> Watch on, or go: your place is recorded when the game ends.
      </p>
      <a class="button primary" href={tournamentId ? `/tournaments/${tournamentId}` : `/${match.game}`}>
        {tournamentId ? "Back to the tournament" : "Find another table"}
      </a>
    </div>
  );
}

function Leave({ live }: { live: LiveMatch }) {
  return (
    <Confirm
      label="Leave the game"
      look="small"
      question="Leave the game?"
      submit="Leave and forfeit"
      action={async () => live.adopt(await call("Resign", { id: live.id }))}
    >
      A bot takes over your seat, and you take the last place. <RuleLink rule="hyper.forfeit" />
    </Confirm>
  );
}

function useSounds(match: Match, seat: number | null, myTurn: boolean): void {
  const { report } = match.view as View;
  const before = useRef({ moves: match.moves.length, status: match.status, myTurn: false });
  useEffect(() => {
    const was = before.current;
    before.current = { moves: match.moves.length, status: match.status, myTurn };
    if (was.status === "playing" && match.status !== "playing") {
      playSound(seat === null ? "end" : verdictFor(match, seat) === "won" ? "win" : "loss");
    } else if (myTurn && !was.myTurn) playSound("start");
    else if (match.moves.length > was.moves) playSound(report.conquered ? "capture" : report.rolls ? "move" : "shift");
  });
}
