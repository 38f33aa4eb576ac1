import { ensureSignedIn, myId } from "../account/session";
import type { Career } from "../api/generated";
import { call } from "../api/http";
import { useAction } from "../api/useAction";
import { localTime } from "../lib/format";
import { useMyCareer } from "../profile/useCareer";
import { Icon } from "../ui/Icon";
import { Missing, Refusal } from "../ui/states";
import { Countdown } from "../ui/time";
import { ClubCrest } from "./ClubCrest";
import { CLUBS, clubName, raceShown } from "./names";

function labelFor(club: string, own: Career | undefined): string {
  if (!own?.club) return `Join ${clubName(club)}`;
  if (club === own.club) return own.next_club ? `Stay with ${clubName(club)}` : clubName(club);
  return club === own.next_club ? clubName(club) : `Change to ${clubName(club)}`;
}

/** Chooses or changes the player's club. A guest is asked to sign in. Nothing while the league hides the race. */
export function ClubPicker() {
  const career = useMyCareer();
  const action = useAction();
  const own = career.data;
  if (!raceShown.value) return null;
  if (myId.value && !own) return <Missing problem={career.problem} />;

  async function choose(club: string) {
    if (await ensureSignedIn("Sign in to join a club")) career.set(await call("ChooseClub", { club }));
  }
  return (
    <div class="stack">
      <div class="club-picker">
        {CLUBS.map((club) => {
          const chosen = club === (own?.next_club ?? own?.club);
          return (
            <button
              key={club}
              type="button"
              data-club={club}
              aria-pressed={chosen}
              onClick={() => !chosen && !action.busy && action.run(() => choose(club))}
            >
              <ClubCrest club={club} />
              <bdi>{labelFor(club, own)}</bdi>
              {chosen && <Icon name={own?.next_club ? "clock" : "check"} />}
            </button>
          );
        })}
      </div>
      <Refusal problem={action.problem} />
      <p class="fine" role="status">
        <Membership own={own} />
      </p>
    </div>
  );
}

function Membership({ own }: { own: Career | undefined }) {
  if (!own?.club) return <>Your first choice takes effect at once, a later change when the next race week begins.</>;
  if (!own.next_club || own.next_club_ms === null) {
    return <>You race for {clubName(own.club)}. During a season, a change waits for the next race week.</>;
  }
  return (
    <>
      You race for {clubName(own.club)} until {localTime(own.next_club_ms)}, and then for {clubName(own.next_club)}.{" "}
      <span aria-live="off">
        That is in <Countdown to={own.next_club_ms} />.
      </span>
    </>
  );
}
