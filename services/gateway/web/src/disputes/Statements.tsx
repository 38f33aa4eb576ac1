import type { Statement } from "../api/generated";
import { localTime } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { groundsName } from "../rooms/wording";

export function Statements({ statements }: { statements: Statement[] }) {
  return (
    <>
      {statements.map(({ by, grounds, text, at_ms }) => (
        <figure key={`${by} ${at_ms}`} class="statement">
          <figcaption>
            <strong>{groundsName(grounds)}</strong>
            <span class="fine">
              <PlayerName id={by} />, {localTime(at_ms)}
            </span>
          </figcaption>
          {text && (
            <blockquote class="quoted-message" dir="auto">
              {text}
            </blockquote>
          )}
        </figure>
      ))}
    </>
  );
}
