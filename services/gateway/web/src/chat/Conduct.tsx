import { useState } from "preact/hooks";
import { myId } from "../account/session";
import { PlayerLink } from "../players/PlayerName";
import { ReportDialog } from "../players/ReportDialog";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { RuleLink } from "../ui/states";
import { nameInChat, personOf } from "./people";
import type { Mutes } from "./useShownLines";

export const CONDUCT =
  "Be kind. Discuss the game rather than the person. No spam or hate. " +
  "Never reveal anyone's account, address or real name.";

/** The rest can be reached from their messages. */
const MOST_LISTED = 8;

interface ConductDialogProps {
  people: string[];
  matchId?: string;
  mutes: Mutes;
  onClose(): void;
}

export function ConductDialog({ people, matchId, mutes, onClose }: ConductDialogProps) {
  const [reported, setReported] = useState<string | null>(null);
  // Fixed on opening, so that no row moves under the pointer.
  const [listed] = useState(() => {
    const others = people.filter((id) => id !== myId.peek()).slice(0, MOST_LISTED);
    return [...new Set([...others, ...(mutes.ids ?? [])])];
  });
  if (reported) return <ReportDialog playerId={reported} context={{ matchId }} onClose={onClose} />;
  return (
    <Dialog title="Code of conduct" onClose={onClose}>
      <p>
        {CONDUCT} <RuleLink rule="chat.conduct" />
      </p>
      {myId.value && listed.length > 0 && (
        <>
          <p class="fine">Muting hides someone's messages for you alone. A report goes to the admins.</p>
          <ul class="list">
            {listed.map((id) => (
              <li key={id}>
                <PersonRow id={id} mutes={mutes} onReport={() => setReported(id)} />
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}

function Person({ id }: { id: string }) {
  const player = personOf(id);
  return player ? <PlayerLink id={id} player={player} /> : <strong>{nameInChat(id)}</strong>;
}

export function PersonRow({ id, mutes, onReport }: { id: string; mutes: Mutes; onReport(): void }) {
  const isMuted = mutes.ids?.includes(id) ?? false;
  const player = personOf(id);
  const isOther = myId.value !== null && id !== myId.value;
  return (
    <>
      <span class="grow">
        <Person id={id} />
      </span>
      {isOther && (
        <ActionButton look="small" action={() => mutes.set(id, !isMuted)}>
          {isMuted ? "Unmute" : "Mute"}
        </ActionButton>
      )}
      {isOther && player && !player.deleted && (
        <button type="button" class="button small" onClick={onReport}>
          Report
        </button>
      )}
    </>
  );
}
