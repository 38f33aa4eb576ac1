import { useEffect, useState } from "preact/hooks";
import { ensureSignedIn, myId } from "../account/session";
import type { TournamentEntry } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { useNow } from "../api/time";
import { useOwnClan } from "../clans/own";
import { isolated } from "../lib/format";
import { nameOf } from "../players/directory";
import { PlayerLink } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/forms";
import { Missing } from "../ui/states";
import { Countdown } from "../ui/time";
import { type Planned, useStandings } from "./data";
import { ordinal } from "./figures";
import { isDrawn } from "./status";
import { dayAndTime } from "./times";

interface EnteringProps {
  tournament: Planned;
  onChange(): void;
}

/** Where the viewer stands, and what they can do about it. */
export function Entering({ tournament, onChange }: EnteringProps) {
  const { id, plan, status, actions, my_entry: mine } = tournament;
  const [choosing, setChoosing] = useState(false);
  const open = status === "sign-up";
  const checkingIn = useNow(1000) >= (tournament.check_in_opens_ms ?? Infinity) && open;
  // biome-ignore lint/correctness/useExhaustiveDependencies: what the viewer may do changes as check-in opens
  useEffect(() => void (checkingIn && onChange()), [checkingIn]);
  const rows = useStandings(mine && status === "running" ? id : null).data?.overall?.rows;
  // While others play tiebreakers, the winner plays no more either.
  const out = rows?.some((row) => row.seed === mine?.seed && row.out && row.place > 1) ?? false;
  const late = status === "running" && plan.late_entry;
  const hasRoom = tournament.entry_count < tournament.capacity;
  const maySignUp = myId.value ? actions.includes("sign-up") : (open || late) && hasRoom;
  if (!open && !maySignUp && (!mine || status === "cancelled" || status === "called-off")) return null;

  async function signUp() {
    if (!(await ensureSignedIn("Sign in to enter"))) return;
    if (plan.entrants === "lineups") return setChoosing(true);
    await call("SignUp", { id }).then(onChange);
  }

  const due = actions.includes("check-in");
  return (
    <section class={`banner entering${due || maySignUp ? " accent" : ""}`} aria-label="Your entry">
      <p>
        <strong>{mine ? standing(tournament, mine, due, out) : invitation(tournament, hasRoom)}</strong>{" "}
        {open && (
          <>
            {due ? "Those who have not are dropped in" : "Sign-up closes in"} <Countdown to={tournament.closes_ms} />.{" "}
            {tournament.check_in_opens_ms &&
              !checkingIn &&
              !mine?.checked_in &&
              `Entries must check in, from ${dayAndTime(tournament.check_in_opens_ms)}.`}
          </>
        )}
      </p>
      <div class="row">
        {maySignUp && (
          <ActionButton look="primary" action={signUp}>
            {late ? "Join late" : "Sign up"}
          </ActionButton>
        )}
        {due && (
          <ActionButton look="primary" action={() => call("CheckInEntry", { id }).then(onChange)}>
            Check in
          </ActionButton>
        )}
        {actions.includes("withdraw") && !out && (
          <Confirm
            label="Withdraw"
            question="Withdraw from the tournament?"
            action={() => call("WithdrawEntry", { id }).then(onChange)}
          >
            {open
              ? "You can sign up again until the close, if there is room."
              : "Your open matches go to your opponents, and you are not paired again. This cannot be taken back."}
          </Confirm>
        )}
      </div>
      {choosing && <LineupDialog tournament={tournament} onChange={onChange} onClose={() => setChoosing(false)} />}
    </section>
  );
}

function invitation({ status, plan }: Planned, hasRoom: boolean): string {
  if (status !== "sign-up") return "Latecomers may still join, outside the draw.";
  if (!hasRoom) return "All places are taken.";
  if (plan.entrants === "mixed") return "Sign up alone, and be drawn into a team.";
  return plan.entrants === "lineups" ? "A captain enters the clan's lineup." : "There is a place for you.";
}

function standing(tournament: Planned, mine: TournamentEntry, due: boolean, out: boolean): string {
  if (mine.status === "absent") return "You missed the check-in.";
  if (mine.status === "reserve") return "You are a reserve: too few were left for another team.";
  if (mine.status === "disqualified") return "You were disqualified.";
  if (mine.place !== null) return `You finished ${ordinal(mine.place)}.`;
  if (mine.status === "withdrawn") return "You have withdrawn.";
  if (out) return "You are out. Your place is final when the tournament ends.";
  if (due) return "Check in now.";
  const mates = mine.player_ids.filter((id) => id !== myId.value).map((id) => isolated(nameOf(id) ?? "…"));
  const others = mine.clan_name ? isolated(mine.clan_name) : mates.join(" and ");
  const team = others && `, with ${others}`;
  if (isDrawn(tournament) && mine.seed !== null) return `You are seed ${mine.seed}${team}.`;
  return `You are ${mine.checked_in && tournament.check_in_opens_ms ? "checked in" : "signed up"}${team}.`;
}

function LineupDialog({ tournament: { id, plan }, onChange, onClose }: EnteringProps & { onClose(): void }) {
  const own = useOwnClan();
  const clanId = own.data?.clan?.id;
  const clan = useQuery("GetClan", clanId ? { id: clanId } : null);
  const lineup = clan.data?.lineups.find(({ game, mode }) => game === plan.game && mode === plan.mode);
  const loaded = own.data && (!clanId || clan.data);
  return (
    <Dialog title="Enter a lineup" onClose={onClose}>
      {!loaded ? (
        <Missing problem={own.problem ?? clan.problem} />
      ) : !clanId ? (
        <p>
          This tournament is for clans, and you are in none. <a href="/clans">Find or found a clan</a>
        </p>
      ) : !lineup?.player_ids.length ? (
        <p>
          Your clan has no lineup for this game and mode. <a href={`/clan/${clanId}`}>Go to the clan</a>
        </p>
      ) : (
        <Form
          submit="Enter the lineup"
          onSubmit={() => call("SignUp", { id, lineup_id: lineup.id }).then(onChange).then(onClose)}
          onCancel={onClose}
        >
          <p>
            These will play for <bdi>{lineup.clan_name}</bdi>:
          </p>
          <div class="row">
            {lineup.player_ids.map((each) => (
              <PlayerLink key={each} id={each} />
            ))}
          </div>
        </Form>
      )}
    </Dialog>
  );
}
