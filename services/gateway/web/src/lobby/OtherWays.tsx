import type { Game } from "../api/generated";
import { useAction } from "../api/useAction";
import { timeControl } from "../app/league";
import { navigate } from "../app/router";
import { openChallenge } from "../invites/actions";
import { practise, runningPractice } from "../practice/practice";
import { Icon, type IconName } from "../ui/Icon";
import { orToast } from "../ui/toasts";

/** The ways into a game that need nobody else to be online. */
export function OtherWays({ game }: { game: Game }) {
  const slow = game.modes.find((mode) => !mode.live);
  return (
    <div class="ways">
      {game.table && (
        <Way
          icon="swords"
          name={`Tables for 2 to ${game.side_names.length}`}
          note="Open or join one, with friends, clans or bots"
          action={async () => navigate(`/${game.id}`)}
        />
      )}
      {slow && (
        <Way
          icon="letter"
          name="By correspondence"
          note={`${timeControl(slow)}, against anyone`}
          action={() => openChallenge({ game: game.id, mode: slow.id, posted: true })}
        />
      )}
      <Way
        icon="bot"
        name="Practise against a bot"
        note={runningPractice(game.id) ? "Go on with your game" : "At once, with no account or rating"}
        action={() => practise(game.id)}
      />
    </div>
  );
}

function Way({ icon, name, note, action }: { icon: IconName; name: string; note: string; action(): Promise<void> }) {
  const { busy, run } = useAction();
  return (
    <button type="button" class="way" onClick={() => busy || run(() => orToast(action))}>
      <Icon name={icon} />
      <span>
        <strong>{name}</strong> <span class="fine">{note}</span>
      </span>
    </button>
  );
}
