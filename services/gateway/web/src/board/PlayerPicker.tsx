import { PlayerLink } from "../players/PlayerName";
import { PlayerSearch } from "../players/PlayerSearch";
import { IconButton } from "../ui/buttons";

/** A form's field for one player. `id` is empty until one is picked. */
export function PlayerPicker({ label, id, onPick }: { label: string; id: string; onPick(id: string): void }) {
  if (!id) return <PlayerSearch label={label} onPick={onPick} />;
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="picked-player">
        <PlayerLink id={id} />
        <IconButton icon="close" label={`${label}: choose another`} onClick={() => onPick("")} />
      </div>
    </fieldset>
  );
}
