import { Fragment } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import {
  ACTIONS,
  type Action,
  bindings,
  DEFAULT_BINDINGS,
  DEFAULT_HANDLING,
  describeTicks,
  HANDLING_FIELDS,
  handling,
  KEYS_PER_ACTION,
  keyName,
  rebound,
} from "./controls";

export function ControlsDialog({ onClose }: { onClose(): void }) {
  function reset() {
    bindings.value = DEFAULT_BINDINGS;
    handling.value = DEFAULT_HANDLING;
  }
  return (
    <Dialog title="Keys and handling" onClose={onClose}>
      {HANDLING_FIELDS.map((each) => (
        <Slider key={each.field} {...each} />
      ))}
      <Keys />
      <div class="row spread">
        <button type="button" class="button" onClick={reset}>
          Reset
        </button>
        <button type="button" class="button primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}

function Slider({ field, name, least, most }: (typeof HANDLING_FIELDS)[number]) {
  const id = useId();
  const ticks = handling.value[field];
  return (
    <div class="blockfill-slider">
      <div class="row spread">
        <label for={id}>{name}</label>
        <span class="fine digits">{describeTicks(ticks)}</span>
      </div>
      <input
        id={id}
        type="range"
        min={least}
        max={most}
        value={ticks}
        aria-valuetext={describeTicks(ticks)}
        onInput={(event) => (handling.value = { ...handling.value, [field]: event.currentTarget.valueAsNumber })}
      />
    </div>
  );
}

function Keys() {
  const [waiting, setWaiting] = useState<{ action: Action; slot: number } | null>(null);
  useLayoutEffect(() => {
    if (!waiting) return;
    const take = (event: KeyboardEvent) => {
      if (event.repeat || !event.code) return;
      setWaiting(null);
      if (event.code === "Tab") return;
      event.preventDefault();
      // Firefox would let the release of the space bar click the button again.
      addEventListener("keyup", (release) => release.preventDefault(), { once: true });
      if (event.code === "Escape") return;
      const code = event.code === "Backspace" ? null : event.code;
      bindings.value = rebound(bindings.value, waiting.action, waiting.slot, code);
    };
    addEventListener("keydown", take);
    return () => removeEventListener("keydown", take);
  }, [waiting]);
  return (
    <>
      <div class="blockfill-keys">
        {ACTIONS.map(([action, name]) => (
          <Fragment key={action}>
            <span class={bindings.value[action].length ? undefined : "bad"}>{name}</span>
            {Array.from({ length: KEYS_PER_ACTION }, (_, slot) => {
              const code = bindings.value[action][slot];
              const isWaiting = waiting?.action === action && waiting.slot === slot;
              const text = isWaiting ? "Press a key" : code ? keyName(code) : "None";
              return (
                <button
                  key={slot}
                  type="button"
                  class={`button small ${isWaiting ? "primary" : ""}`}
                  aria-label={`${name}, key ${slot + 1}: ${text}`}
                  onClick={() => setWaiting({ action, slot })}
                >
                  {code || isWaiting ? text : <span class="quiet">{text}</span>}
                </button>
              );
            })}
          </Fragment>
        ))}
      </div>
      <p class="fine">Choose a key to change it. Backspace removes it, and Escape leaves it as it is.</p>
    </>
  );
}
