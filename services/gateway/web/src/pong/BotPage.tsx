import { useMemo, useState } from "preact/hooks";
import { catalogue, findGame, isOffered } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { playSound } from "../lib/sound";
import { stored } from "../lib/stored";
import { useKeys } from "../lib/useKeys";
import { MusicPlayer } from "../music/MusicPlayer";
import { Choice } from "../ui/forms";
import { Missing } from "../ui/states";
import { Arena } from "./Arena";
import { botOf, STRENGTHS, type Strength } from "./bot";
import { Controls } from "./controls";
import { Court, ticksIn } from "./court";
import { firstPosition } from "./engine/position";
import { MODULUS, type Numbers } from "./engine/rally";
import { FigurePicker } from "./FigurePicker";
import { type Figure, ownFigure } from "./figures";
import { HowToPlay } from "./HowToPlay";
import { Opponents } from "./Opponents";

const BOT_FIGURES: Record<Strength, Figure> = { pleb: "bear", hodler: "whale", satoshi: "wizard" };
const OPTIONS = Object.entries(STRENGTHS).map(([id, { name }]) => [id as Strength, name] as const);
/** After a longer frame, the game goes on where it was. */
const LONGEST_FRAME_MS = 100;

const chosenStrength = stored<Strength>("pong-strength", "pleb");

export function BotPage() {
  useTitle("Proof of Pong");
  const game = findGame("pong");
  if (!game) return <Missing problem={catalogue.problem.value} />;
  return isOffered(game.id) ? <BotGame numbers={game.numbers as Numbers} /> : <NotFound what="page" />;
}

function newCourt(numbers: Numbers, controls: Controls, strength: Strength): Court {
  const position = firstPosition({ ...numbers, seed: Math.floor(Math.random() * MODULUS) });
  return new Court(position, [controls.steer, botOf(strength)], { sound: playSound, report: () => {} });
}

/** It runs in this browser alone, so the league never hears of it. */
function BotGame({ numbers }: { numbers: Numbers }) {
  const controls = useMemo(() => new Controls(), []);
  const strength = Object.hasOwn(STRENGTHS, chosenStrength.value) ? chosenStrength.value : "pleb";
  const [court, setCourt] = useState(() => newCourt(numbers, controls, strength));
  const [stage, setStage] = useState<"new" | "playing" | "paused" | "over">("new");
  const [own, bots] = court.score;

  function start() {
    const fresh = newCourt(numbers, controls, strength);
    fresh.jump(-ticksIn(numbers.pong_countdown_ms));
    setCourt(fresh);
    setStage("playing");
    playSound("start");
  }

  function advance(ms: number) {
    court.running = stage === "playing";
    if (stage !== "playing") return;
    court.advance(Math.min(ms, LONGEST_FRAME_MS));
    if (court.tracks.length + court.strays.length > 0) return;
    setStage("over");
    playSound(court.score[0] > court.score[1] ? "win" : "loss");
  }

  const pause = () => setStage(stage === "playing" ? "paused" : stage === "paused" ? "playing" : stage);
  useKeys({ Escape: pause, p: pause });
  return (
    <div class="pong">
      <Arena
        court={court}
        near={0}
        figures={[ownFigure(), BOT_FIGURES[strength]]}
        names={[<strong key="own">You</strong>, <strong key="bot">{STRENGTHS[strength].name} (bot)</strong>]}
        controls={stage === "playing" ? controls : null}
        advance={advance}
      >
        {stage === "paused" ? (
          <>
            <h2>Paused</h2>
            <div class="row">
              <button type="button" class="button primary" onClick={pause}>
                Go on
              </button>
              <button type="button" class="button" onClick={() => setStage("new")}>
                Give up
              </button>
            </div>
          </>
        ) : (
          stage !== "playing" && (
            <>
              <h2>{stage === "new" ? "Play the bot" : own > bots ? "You won" : own < bots ? "The bot won" : "Draw"}</h2>
              <Choice
                label="Strength"
                value={strength}
                options={OPTIONS}
                onChange={(chosen) => {
                  chosenStrength.value = chosen;
                }}
              />
              <button type="button" class="button primary large" onClick={start}>
                {stage === "new" ? "Play" : "Play again"}
              </button>
              <p class="fine">Mouse, finger or arrow keys. It counts for nothing.</p>
            </>
          )
        )}
      </Arena>
      <div class="stack">
        <div class="row spread">
          <h1>Proof of Pong</h1>
          {stage === "playing" && (
            <button type="button" class="button small" onClick={pause}>
              Pause
            </button>
          )}
        </div>
        <FigurePicker />
        <Opponents />
        <MusicPlayer autoplay={stage !== "new"} />
        <HowToPlay numbers={numbers} />
      </div>
    </div>
  );
}
