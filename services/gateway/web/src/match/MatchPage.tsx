import "./match.css";
import "./panel.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { identifying } from "../account/session";
import { myWaitingGames, shownMatchId } from "../activity/activity";
import { useQuery } from "../api/query";
import { CodeMissing } from "../app/lazy";
import { NotFound } from "../app/NotFound";
import { navigate } from "../app/router";
import { gameCode } from "../games/registry";
import { HYPER, HyperMatch } from "../hyper/parts";
import { PONG, PongTable } from "../pong/parts";
import { Loading, Missing } from "../ui/states";
import { toast } from "../ui/toasts";
import { useLiveMatch } from "./liveMatch";
import { Table } from "./Table";
import { WaitingGamePage } from "./WaitingGame";

export function MatchPage({ id }: { id: string }) {
  useLayoutEffect(() => {
    shownMatchId.value = id;
    return () => {
      if (shownMatchId.peek() === id) shownMatchId.value = null;
    };
  }, [id]);
  const waiting = myWaitingGames.data.value?.items.find((game) => game.match_id === id);
  const waited = useRef(waiting);
  if (waiting || waited.current?.match_id !== id) waited.current = waiting;
  return waiting ? (
    <WaitingGamePage game={waiting} />
  ) : (
    <StartedMatch id={id} waitedIn={waited.current?.tournament_id} />
  );
}

/** A game that was waited for and then is not there has been decided without play, as its tournament shows. */
function StartedMatch({ id, waitedIn }: { id: string; waitedIn?: string }) {
  const live = useLiveMatch(id);
  // The socket tells the game. This read covers rulings, and shows the board where no socket gets through.
  const fetched = useQuery("GetMatch", { id }, [`match:${id}`, "result"]);
  useLayoutEffect(() => fetched.data && live.adopt(fetched.data), [live, fetched.data]);
  const refused = live.refusedMove.value;
  useEffect(() => {
    if (refused) toast(refused);
  }, [refused]);

  const match = live.match.value;
  const isRoom = (fetched.data ?? match)?.refereed === false;
  useEffect(() => {
    if (isRoom) navigate(`/room/${id}`, { replace: true });
  }, [isRoom, id]);
  const unplayedIn = !match && fetched.problem?.status === 404 && waitedIn;
  useEffect(() => {
    if (unplayedIn) navigate(`/tournaments/${unplayedIn}`, { replace: true });
  }, [unplayedIn]);
  if (isRoom || unplayedIn) return <Loading />;
  const problem = fetched.problem;
  // The socket knows no rooms, so only the read can say that there is no such match.
  if (!match && fetched.problem?.status === 404) return <NotFound what="game" />;
  if (!match) {
    return (
      <div class="page narrow">
        <Missing problem={problem} />
      </div>
    );
  }
  if (match.game === HYPER)
    return identifying.value ? <Loading /> : <HyperMatch key={match.id} live={live} match={match} />;
  if (match.game === PONG)
    return identifying.value ? <Loading /> : <PongTable key={match.id} live={live} match={match} />;
  const { code, failed } = gameCode(match.game)?.read() ?? { failed: true };
  if (failed) return <CodeMissing />;
  // Until the viewer is known, the board could face the wrong way.
  return code && !identifying.value ? <Table key={match.id} live={live} match={match} game={code} /> : <Loading />;
}
