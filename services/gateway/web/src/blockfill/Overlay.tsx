import { counted } from "../lib/format";
import { Explanation } from "../ui/states";
import { bindings, keyName } from "./controls";
import type { Session } from "./session";
import { delivery } from "./submission";
import { msOf, runTime } from "./ticks";
import { Verdict } from "./Verdict";

export const hasOnlyTouch = () => matchMedia("(any-pointer: coarse) and (not (any-pointer: fine))").matches;

interface OverlayProps {
  session: Session;
  ranked: boolean;
  signedIn: boolean;
  blocks: number | undefined;
  onStart(): void;
}

/** What lies over the well between runs. */
export function Overlay(props: OverlayProps) {
  const { session, ranked, blocks } = props;
  const phase = session.phase.value;
  if (phase.name === "playing") return null;
  if (phase.name === "countdown" && phase.beat) return <strong class="beat">{phase.beat}</strong>;
  if (phase.name === "countdown" || phase.name === "preparing") {
    return (
      <div class={delivery.value?.state === "retrying" ? "panel" : "loading"} role="status" aria-label="Starting">
        <span class="spinner" />
        {delivery.value?.state === "retrying" && <Verdict />}
      </div>
    );
  }
  return (
    <div class="panel">
      <div class="stack" role="status">
        {phase.name === "idle" && (
          <>
            <strong class="headline">{blocks ? `Mine ${counted(blocks, "block")}` : "Mine the blocks"}</strong>
            <p class="quiet">{ranked ? "Your best time goes on this week's board." : "Practice never counts."}</p>
          </>
        )}
        {phase.name === "topped-out" && <strong class="headline">Topped out</strong>}
        {phase.name === "refused" && (
          <p class="bad">
            <Explanation problem={phase.problem} />
          </p>
        )}
        {phase.name === "finished" && (
          <>
            <strong class="headline">{runTime(msOf(session.run?.splits.at(-1) ?? 0))}</strong>
            {phase.isPracticeBest && <p class="good">Your best practice yet.</p>}
          </>
        )}
        {ranked && ["idle", "finished"].includes(phase.name) && <Verdict />}
      </div>
      <Start {...props} again={phase.name !== "idle"} />
    </div>
  );
}

function Start({ ranked, signedIn, again, onStart }: OverlayProps & { again: boolean }) {
  const [code] = bindings.value.restart;
  const key = code && <kbd>{keyName(code)}</kbd>;
  if (ranked && hasOnlyTouch()) {
    return <p>A ranked run needs a keyboard. {key && <>If you have one, press {key}.</>}</p>;
  }
  return (
    <>
      <button type="button" class="button primary" onClick={onStart}>
        {ranked && !signedIn ? "Sign in to play" : again ? "Play again" : "Start"}
      </button>
      {key && !hasOnlyTouch() && <p class="fine">or press {key}</p>}
    </>
  );
}
