import "./rows.css";
import { myId } from "../account/session";
import type { NextMatch } from "../api/generated";
import { useQuery, type Watch } from "../api/query";
import { useNow } from "../api/time";
import { findGame } from "../app/league";
import { GamePicture } from "../previews/GamePicture";
import { Countdown } from "../ui/time";
import { CallDirector } from "./CallDirector";
import { EntryLink } from "./EntryName";
import { gameHref } from "./pairing";
import { dayAndTime } from "./times";

const MOST_OPPONENTS = 3;

/** In all of the viewer's tournaments, or in the one whose page this is. */
export function NextMatches({ tournamentId }: { tournamentId?: string }) {
  const watches: Watch[] = tournamentId ? [[`tournament:${tournamentId}`, "play", "tournament"]] : [];
  const request = myId.value ? { page_size: 200 } : null;
  const items = useQuery("ListMyNextMatches", request, ["me", "tournaments"], ...watches).data?.items ?? [];
  return (
    <>
      {items
        .filter((next) => !tournamentId || (next.tournament_id === tournamentId && addsToItsPage(next)))
        .map((next) => (
          <Next key={`${next.tournament_id} ${next.pairing?.id}`} next={next} named={!tournamentId} />
        ))}
    </>
  );
}

/** A tournament's own page tells of its pause, and of its board. */
const addsToItsPage = ({ pairing, paused }: NextMatch) => (pairing ? pairing.stage !== "board" : !paused);

function Next({ next, named }: { next: NextMatch; named: boolean }) {
  const { pairing, open_game: game, opponents } = next;
  const href = gameHref(game);
  // Where the league sets up no board, the players must be told their colours.
  const theirSide = game && !href && opponents.length === 1 ? game.seeds.indexOf(opponents[0]?.seed ?? 0) : -1;
  const colour = theirSide >= 0 && findGame(next.game)?.side_names[1 - theirSide];
  const awaited = pairing?.sides.find(({ seed }) => seed === null)?.source;
  return (
    <section class="card next-match" aria-label="Your next match">
      {named && <GamePicture game={next.game} />}
      <div class="grow">
        <p class="fine">
          <strong>Your next match</strong>
          {named && (
            <>
              {" · "}
              <a href={`/tournaments/${next.tournament_id}`}>
                <bdi>{next.tournament_name}</bdi>
              </a>
            </>
          )}
          {pairing && ` · ${pairing.name}`}
          {game && game.number > 1 && ` · game ${game.number}`}
        </p>
        {(opponents.length > 0 || awaited) && (
          <div class="row next-opponents">
            <span class="quiet">against</span>
            {opponents.slice(0, MOST_OPPONENTS).map((entry) => (
              <EntryLink key={entry.id} entry={entry} />
            ))}
            {opponents.length > MOST_OPPONENTS && (
              <span class="quiet">and {opponents.length - MOST_OPPONENTS} more</span>
            )}
            {awaited && <em>{awaited}</em>}
          </div>
        )}
        <p>
          <When next={next} /> {colour && `You play ${colour}.`}
        </p>
      </div>
      {pairing && game && (
        <div class="row">
          {href && (
            <a class="button primary" href={href}>
              Go to the match
            </a>
          )}
          {!href && named && (game.status === "playing" || next.cup) && (
            <a class="button primary" href={`/tournaments/${next.tournament_id}`}>
              Go to the {next.cup ? "cup" : "tournament"}
            </a>
          )}
          <CallDirector about={next} cup={next.cup} />
        </div>
      )}
    </section>
  );
}

function When({ next }: { next: NextMatch }) {
  const { tournament_id: id, open_game: game, paused } = next;
  const now = useNow(1000);
  // A cup's game gets its start only once that can no longer be changed.
  const schedule = useQuery("GetCupSchedule", next.cup ? { id } : null, [`tournament:${id}`, "schedule", "play"]);
  const appointment = schedule.data?.appointments.find(({ pairing_id }) => pairing_id === next.pairing?.id);
  if (paused) return <>The tournament is paused, and so are its deadlines.</>;
  if (!game) return <>Other games must end first.</>;
  if (appointment && !appointment.fixed) {
    return <>Starts on {dayAndTime(appointment.start_ms)}, unless you agree another time.</>;
  }
  if (game.start_ms !== null && game.start_ms > now) {
    return (
      <>
        Starts in <Countdown to={game.start_ms} />, on {dayAndTime(game.start_ms)}.
      </>
    );
  }
  if (game.status === "playing") return <strong class="good">It is on now.</strong>;
  return <>It starts once the round is open and everyone in it is free.</>;
}
