import { useRef } from "preact/hooks";
import { ensureSignedIn, myId } from "../account/session";
import type { RoomGame } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { useNow } from "../api/time";
import { useAction } from "../api/useAction";
import { counted } from "../lib/format";
import { Checkbox, Choice } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { Refusal, RuleLink } from "../ui/states";
import { Until } from "../ui/time";
import { stopDuelSearch } from "./DuelsInBar";
import { myDuels, thenRefresh } from "./myDuels";
import type { Setup } from "./platforms";

interface Props {
  game: RoomGame;
  setup: Setup;
  onChoose(setup: Setup): void;
}

/** Platform and crossplay, the search, and the "looking to play" switch. */
export function FindCard({ game, setup, onChoose }: Props) {
  const action = useAction();
  const state = myDuels.data.value;
  const searching = state?.search?.game === game.id;
  const looking = Boolean(state?.setups.find((each) => each.game === game.id)?.looking);
  const counts = useQuery("ListDuelCounts", {}, ["lobby", "duels"]).data?.items;
  const others = (counts?.find((each) => each.game === game.id)?.searching ?? 0) - Number(searching);
  const platform = game.platforms.find(({ id }) => id === setup.platform);
  const pausedUntil = state?.paused_until_ms ?? 0;
  const paused = pausedUntil > useNow(pausedUntil ? 1000 : null);

  // One at a time, so that the last of several quick choices is the one that stays.
  const last = useRef<Promise<unknown>>(Promise.resolve());
  function inTurn(work: () => Promise<unknown>) {
    last.current = last.current.then(() => action.run(work));
  }
  const search = (how: Setup) => thenRefresh(call("JoinDuelQueue", { game: game.id, ...how }));
  async function save(how: Setup, looking: boolean) {
    const saved = await call("SetDuelSetup", { game: game.id, ...how, looking });
    const now = myDuels.data.peek();
    if (now) myDuels.set({ ...now, setups: [saved, ...now.setups.filter((each) => each.game !== game.id)] });
  }
  function choose(change: Partial<Setup>) {
    const how = { ...setup, ...change };
    onChoose(how);
    if (!myId.value) return;
    inTurn(async () => {
      const now = myDuels.data.peek() ?? (await call("GetMyDuels", {}));
      if (now.search?.game === game.id) await search(how);
      else
        await save(
          how,
          now.setups.some((each) => each.game === game.id && each.looking),
        );
    });
  }
  function signedIn(work: () => Promise<unknown>) {
    inTurn(async () => (await ensureSignedIn(`Play ${game.name}`)) && work());
  }

  return (
    <section class="card stack" aria-labelledby="duel-find">
      <h2 id="duel-find">Play now</h2>
      <Choice
        label="Your platform"
        value={setup.platform}
        options={game.platforms.map(({ id, name }) => [id, name] as const)}
        onChange={(id) => choose({ platform: id })}
      />
      {platform?.crossplay ? (
        <Checkbox checked={setup.crossplay} onChange={(crossplay) => choose({ crossplay })}>
          Allow crossplay with other platforms
        </Checkbox>
      ) : (
        <p class="quiet">
          In this game, {platform?.name} pairs only with {platform?.name}.
        </p>
      )}
      {paused && (
        <div class="banner negative" role="status">
          <Icon name="clock" />
          <p>
            For not showing up to matches, you are paused from casual 1v1 <Until ms={pausedUntil} />.{" "}
            <RuleLink rule="duel.pause" />
          </p>
        </div>
      )}
      <Refusal problem={action.problem} />
      <div class="row">
        {searching ? (
          <button type="button" class="button large" onClick={() => inTurn(stopDuelSearch)}>
            <span class="spinner" />
            Stop searching
          </button>
        ) : (
          <button
            type="button"
            class="button primary large"
            disabled={paused}
            onClick={() => signedIn(() => search(setup))}
          >
            <Icon name="search" />
            Search for an opponent
          </button>
        )}
        {others > 0 && <span class="badge positive">{counted(others, "other player")} searching</span>}
      </div>
      <div class="duel-switch">
        <Checkbox checked={looking} onChange={(on) => signedIn(() => save(setup, on))}>
          <strong>I am looking to play</strong>
          <span class="activity-detail">Others see you in the list and can invite you, until you switch it off.</span>
        </Checkbox>
      </div>
    </section>
  );
}
