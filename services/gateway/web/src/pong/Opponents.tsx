import { useEffect, useRef } from "preact/hooks";
import { ensureSignedIn, myId } from "../account/session";
import { myInvites } from "../activity/activity";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { usePolling } from "../api/usePolling";
import { route } from "../app/router";
import { openChallenge } from "../invites/actions";
import { playerById } from "../players/directory";
import { PlayerLink } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Checkbox } from "../ui/forms";
import { Loaded } from "../ui/states";
import { orToast } from "../ui/toasts";

const game = "pong";

async function invite(to: string): Promise<void> {
  if (!(await ensureSignedIn("Sign in to play"))) return;
  await call("CreateInvite", { to, game, mode: "live" });
  myInvites.refresh();
}

/** The way into a live match: who is looking to play, and the switch that lists the viewer among them. */
export function Opponents() {
  const answer = useQuery("ListLookingToPlay", { game, page_size: 200 }, ["lobby", "looking"], ["me", "account"]);
  usePolling(answer);
  const card = useRef<HTMLElement>(null);
  // On a phone, the bot's court fills the screen above it.
  const wanted = route.value.hash === "opponents" && answer.data !== undefined;
  useEffect(() => {
    if (wanted) card.current?.scrollIntoView({ block: "nearest" });
  }, [wanted]);
  const isInvited = (id: string) => myInvites.data.value?.items.some((each) => each.game === game && each.to === id);
  async function look(looking: boolean) {
    if (await ensureSignedIn("Sign in to play")) await call("SetLookingToPlay", { game, looking });
    answer.refresh();
  }
  return (
    <section ref={card} class="card stack" aria-labelledby="pong-opponents">
      <h2 id="pong-opponents">Live 1v1</h2>
      <Loaded answer={answer}>
        {({ items, looking }) => {
          const others = items.map((each) => each.player_id).filter((id) => id !== myId.value);
          return (
            <>
              <Checkbox checked={looking} onChange={(on) => orToast(() => look(on))}>
                I am looking to play
              </Checkbox>
              {others.length === 0 && (
                <p class="quiet">
                  {looking
                    ? "Nobody else is free right now. Others can invite you, or you can share a link."
                    : "Nobody is free right now. Tick the box to be invited, or share a link."}
                </p>
              )}
              <ul class="list">
                {others.map((id) => (
                  <li key={id}>
                    <div class="grow">
                      <PlayerLink id={id} />
                    </div>
                    <ActionButton
                      look="small primary"
                      label={`Invite ${playerById(id)?.name ?? ""} to Pong`}
                      disabled={isInvited(id)}
                      action={() => invite(id)}
                    >
                      {isInvited(id) ? "Invited" : "Invite"}
                    </ActionButton>
                  </li>
                ))}
              </ul>
            </>
          );
        }}
      </Loaded>
      <div class="row spread">
        <ActionButton look="small" icon="link" action={() => openChallenge({ game })}>
          Share a link
        </ActionButton>
        <a href={`/ladders/${game}/live`}>The ladder</a>
      </div>
    </section>
  );
}
