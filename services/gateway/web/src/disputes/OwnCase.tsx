import "./disputes.css";
import { counted } from "../lib/format";
import type { Controls } from "../rooms/controls";
import { judges, readers } from "../rooms/wording";
import { ownEvidence } from "./EvidencePicker";
import { Statements } from "./Statements";

/** What the viewer's side has told the admins. */
export function OwnCase({ room, open }: Controls) {
  const statements = room.statements.filter(({ side }) => side === room.my_side);
  const pictures = ownEvidence(room).length;
  if (statements.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby="own-case">
      <h2 id="own-case">What your side told the {judges(room)}</h2>
      <Statements statements={statements} />
      <div class="row spread">
        <span class="fine">
          {pictures > 0
            ? `With ${counted(pictures, "picture")}, which only ${readers(room)} see.`
            : "With no pictures."}
        </span>
        {room.dispute && room.actions.includes("dispute") && (
          <button type="button" class="button small" onClick={() => open("dispute")}>
            Add to it
          </button>
        )}
      </div>
    </section>
  );
}
