import "./game.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ensureSignedIn, identified, myId } from "../account/session";
import { useQuery } from "../api/query";
import { useNow } from "../api/time";
import { token } from "../api/token";
import { isOffered } from "../app/league";
import { useTitle } from "../app/useTitle";
import { stored } from "../lib/stored";
import { MusicPlayer } from "../music/MusicPlayer";
import { watchBoard } from "../scores/games";
import { WeekBoard } from "../scores/WeekBoard";
import { IconButton } from "../ui/buttons";
import { Choice } from "../ui/forms";
import { RuleLink } from "../ui/states";
import { ControlsDialog } from "./ControlsDialog";
import { recordedKeys } from "./controls";
import { KeyList } from "./KeyList";
import { MyRuns } from "./MyRuns";
import { hasOnlyTouch, Overlay } from "./Overlay";
import { PracticeCard, practiceBlocks } from "./PracticeCard";
import { behind, practiceBests, type Splits } from "./pace";
import { splitsOf } from "./playback";
import { type Frame, Stage } from "./Stage";
import { Session } from "./session";
import { delivered, delivery } from "./submission";
import { TouchPad } from "./TouchPad";
import { useKeyboard } from "./useKeyboard";

const MODES = [
  ["practice", "Practice"],
  ["ranked", "Ranked"],
] as const;
/** A hidden tab gets no frames, and its run may end all the same. */
const HIDDEN_PULSE_MS = 500;
/** A page that stays open goes on to the next week's blocks. */
const WEEK_CHECK_MS = 2000;

const chosenMode = stored<"practice" | "ranked" | null>("blockfill.mode", null);

export function GamePage() {
  useTitle("Blockfill");
  const session = useMemo(() => new Session(), []);
  const main = useRef<HTMLDivElement>(null);
  const [configuring, setConfiguring] = useState(false);
  const [hasPlayed, setHasPlayed] = useState(false);
  const [playerId, offered] = [myId.value, isOffered("blockfill")];
  const ranked = offered && (chosenMode.value ?? (token.value && !hasOnlyTouch() ? "ranked" : "practice")) === "ranked";
  const weeks = useQuery("ListBlockfillWeeks", {}, ["ladder:blockfill:week", "terms"]).data;
  const weekBest = useWeekBest(playerId);
  const now = useNow(WEEK_CHECK_MS);
  const blocks = ranked ? weeks?.items.find((week) => now < week.ends_ms)?.blocks : practiceBlocks.value;

  async function start() {
    if (ranked && !token.peek()) return void ensureSignedIn("Sign in to play a ranked run");
    if (ranked) {
      // Otherwise a sign-in that ends would switch to practice, in the middle of the run.
      chosenMode.value = "ranked";
      await identified();
    }
    const stage = main.current?.querySelector<HTMLElement>(".blockfill-stage");
    stage?.focus({ preventScroll: true });
    stage?.scrollIntoView({ block: "nearest" });
    setHasPlayed(true);
    const [maxTicks, maxInputs] = [weeks?.max_ticks ?? Infinity, weeks?.max_inputs ?? Infinity];
    await session.start({
      blocks: practiceBlocks.value,
      best: ranked ? weekBest : (practiceBests.value[practiceBlocks.value] ?? []),
      ranked: ranked ? { playerId: myId.peek() ?? "", maxTicks, maxInputs } : null,
    });
  }

  function frameAt(nowMs: number): Frame {
    session.catchUp(nowMs);
    const { run, plan } = session;
    return run && plan ? { game: run.game, behind: behind(run.splits, plan.best, run.game.tick) } : { game: null };
  }

  useKeyboard(session, start);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a run belongs to the mode in which it began
  useEffect(() => () => session.stop(), [session, ranked]);
  useEffect(() => {
    const timer = setInterval(() => document.hidden && session.catchUp(performance.now()), HIDDEN_PULSE_MS);
    return () => clearInterval(timer);
  }, [session]);
  useEffect(() => {
    if (!playerId) return;
    void delivered(playerId);
    return () => {
      if (delivery.peek()?.state !== "signed-out") delivery.value = null;
    };
  }, [playerId]);

  return (
    <div class="page blockfill">
      <div class="stack blockfill-main" ref={main}>
        <div class="row blockfill-toolbar">
          <h1 class="grow">Blockfill</h1>
          {offered && (
            <Choice
              label="Mode"
              options={MODES}
              value={ranked ? "ranked" : "practice"}
              onChange={(mode) => (chosenMode.value = mode)}
            />
          )}
          <IconButton icon="repeat" label="Restart" disabled={ranked && hasOnlyTouch()} onClick={start} />
          <IconButton
            icon="settings"
            label="Keys and handling"
            onClick={() => {
              session.stop();
              setConfiguring(true);
            }}
          />
        </div>
        <Stage frameAt={frameAt} blocks={blocks}>
          <Overlay session={session} ranked={ranked} signedIn={token.value !== null} blocks={blocks} onStart={start} />
        </Stage>
        {!ranked && <TouchPad session={session} />}
      </div>
      <div class="stack">
        {!offered && <p class="banner">This league does not offer ranked Blockfill at present.</p>}
        {!ranked && <PracticeCard onChange={() => session.stop()} />}
        {offered && <WeekBoard game="blockfill" limit={10} />}
        <MusicPlayer autoplay={hasPlayed} />
        {playerId && <MyRuns />}
        <HowToPlay />
      </div>
      {configuring && <ControlsDialog onClose={() => setConfiguring(false)} />}
    </div>
  );
}

/** From the replay of the player's best run, so that it is the same on all their devices. */
function useWeekBest(playerId: string | null): Splits {
  const request = playerId ? { game: "blockfill", week: "current", page_size: 1, around: playerId } : null;
  const id = useQuery("ListWeekBoard", request, watchBoard("blockfill")).data?.own?.attempt_id;
  const run = useQuery("GetRun", id ? { id } : null).data;
  return useMemo(() => (run ? splitsOf(run) : []), [run]);
}

function HowToPlay() {
  return (
    <section class="card stack" aria-label="How to play">
      <h2>How to play</h2>
      <p>
        Move and turn the falling pieces to fill whole rows. Each full row is a block mined, and the fastest to mine the
        week's blocks wins. Hold puts a piece aside for later.
      </p>
      {!hasOnlyTouch() && <KeyList keys={recordedKeys()} />}
      <p class="fine">
        The league replays every ranked run, and anyone can watch it.{" "}
        <RuleLink rule="blockfill.goal">The rules</RuleLink>
      </p>
    </section>
  );
}
