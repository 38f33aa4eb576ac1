import { call } from "../api/http";
import { useQuery } from "../api/query";
import { ActionButton } from "../ui/buttons";
import { Checkbox } from "../ui/forms";
import { Loaded } from "../ui/states";
import { orToast } from "../ui/toasts";

const STATES: Record<string, string> = {
  off: "Your name and picture change only here.",
  checking: "Asking the league's relays…",
  found: "Your Nostr profile was found. A change made above lasts until that profile changes, or you refresh.",
  none: "The league's relays have no profile for your key, so what you choose above is used.",
  unreachable: "None of the league's relays answered. The league keeps trying.",
};

export function NostrFollowing() {
  const answer = useQuery("GetNostrProfile", {}, ["me", "nostr-profile"]);
  async function follow(follow: boolean) {
    await call("FollowNostrProfile", { follow });
    // The look may be over before this answer arrives, so it is not taken as the latest.
    answer.refresh();
  }
  return (
    <>
      <h3>Nostr profile</h3>
      <Loaded answer={answer}>
        {(state) => (
          <>
            <div class="row spread">
              <Checkbox checked={state.follow} onChange={(on) => orToast(() => follow(on))}>
                Take my name and picture from my Nostr profile
              </Checkbox>
              {state.follow && (
                <ActionButton
                  look="small"
                  icon="repeat"
                  disabled={state.status === "checking"}
                  action={() => follow(true)}
                >
                  Refresh
                </ActionButton>
              )}
            </div>
            <div class="fine" aria-live="polite">
              <p>{STATES[state.status]}</p>
              {state.name_problem && <p class="bad">Its name is not used. {state.name_problem}</p>}
              {state.picture_problem && <p class="bad">Its picture is not used. {state.picture_problem}</p>}
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
