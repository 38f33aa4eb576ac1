import { call } from "../../api/http";
import { useAction } from "../../api/useAction";
import { nameOf } from "../../players/directory";
import { PlayerLink } from "../../players/PlayerName";
import { PlayerSearch } from "../../players/PlayerSearch";
import type { Planned } from "../../tournaments/data";
import { IconButton } from "../../ui/buttons";
import { toggled } from "../../ui/forms";
import { Refusal } from "../../ui/states";
import type { Update } from "../Frame";
import { Section } from "../Section";

export function Directors({ tournament: { id, director_ids }, update }: { tournament: Planned; update: Update }) {
  const { busy, problem, run } = useAction();
  const set = (player: string, directs: boolean) =>
    busy || run(() => call("SetDirectors", { id, player_ids: toggled(director_ids, player, directs) }).then(update));
  return (
    <Section title="Directors">
      <p class="quiet">They work the desk: results, disputes and deadlines. The organiser and admins always can.</p>
      {director_ids.length > 0 && (
        <ul class="list">
          {director_ids.map((player) => (
            <li key={player}>
              <div class="grow">
                <PlayerLink id={player} />
              </div>
              <IconButton icon="close" label={`Remove ${nameOf(player)}`} onClick={() => set(player, false)} />
            </li>
          ))}
        </ul>
      )}
      <PlayerSearch label="Add a director" onPick={(player) => set(player, true)} />
      <Refusal problem={problem} />
    </Section>
  );
}
