import type { Color } from "chessops/types";
import { roleToChar } from "chessops/util";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalised } from "../../lib/format";
import { useKeys } from "../../lib/useKeys";

const ROLES = ["queen", "knight", "rook", "bishop"] as const;

interface Props {
  square: string;
  colour: Color;
  flipped: boolean;
  onPick(letter: string): void;
  onCancel(): void;
}

/** The queen stands on the promotion square itself, so that a second click there is the usual choice. */
export function PromotionPicker({ square, colour, flipped, onPick, onCancel }: Props) {
  const choices = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => choices.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  useKeys({ Escape: onCancel });
  const file = "abcdefgh".indexOf(square.charAt(0));
  const atTop = (colour === "white") !== flipped;
  return (
    <div class="promotion">
      <fieldset
        ref={choices}
        class={atTop ? "promotion-choices" : "promotion-choices upwards"}
        aria-label="Promote to"
        style={{ left: `${(flipped ? 7 - file : file) * 12.5}%` }}
      >
        {ROLES.map((role) => (
          <button key={role} type="button" aria-label={capitalised(role)} onClick={() => onPick(roleToChar(role))}>
            <span class={`figure ${colour} ${role}`} />
          </button>
        ))}
      </fieldset>
      <button type="button" class="promotion-backdrop" aria-label="Cancel the promotion" onClick={onCancel} />
    </div>
  );
}
