import "../players/players.css";
import "./career.css";
import { myId } from "../account/session";
import type { Career, RaceReward } from "../api/generated";
import { counted, grouped, sats } from "../lib/format";
import { ClubCrest } from "../race/ClubCrest";
import { ClubPicker } from "../race/ClubPicker";
import { clubName, raceShown } from "../race/names";
import { Explanation, Loaded, RuleLink } from "../ui/states";
import { useCareer } from "./useCareer";

export function Club({ career }: { career: Career | undefined }) {
  if (!career?.club || !raceShown.value) return null;
  return (
    <a class="player profile-club" href={`/club/${career.club}`}>
      <ClubCrest club={career.club} />
      <bdi>{clubName(career.club)}</bdi>
    </a>
  );
}

export function CareerCard({ playerId }: { playerId: string }) {
  const answer = useCareer(playerId);
  return (
    <section class="card stack" aria-labelledby="career">
      <h2 id="career">Career</h2>
      <Loaded answer={answer}>
        {(career) => (
          <>
            <Figures career={career} />
            <Badges rewards={career.rewards.filter((reward) => reward.badge)} />
            {career.player_id === myId.value && raceShown.value && <OwnClub career={career} />}
          </>
        )}
      </Loaded>
    </section>
  );
}

function Figures({ career }: { career: Career }) {
  const raced = career.race.map(({ club, games }) => `${games} for ${clubName(club)}`).join(", ");
  return (
    <dl class="career-figures">
      <Figure name="Block Height" value={grouped(career.block_height)} note="Rated results, ever" />
      <Figure name="XP" value={grouped(career.xp)} note="From finished races" />
      {career.season > 0 && (
        <Figure
          name={`Mined in season ${career.season}`}
          value={sats(career.sats)}
          note={counted(career.blocks, "block")}
        />
      )}
      {career.season > 0 && raceShown.value && (
        <Figure
          name="Race games"
          value={String(career.race.reduce((sum, { games }) => sum + games, 0))}
          note={raced || `In season ${career.season}`}
        />
      )}
    </dl>
  );
}

function Figure({ name, value, note }: { name: string; value: string; note: string }) {
  return (
    <div>
      <dt class="fine">{name}</dt>
      <dd>
        <strong class="digits">{value}</strong> <span class="fine">{note}</span>
      </dd>
    </div>
  );
}

function Badges({ rewards }: { rewards: RaceReward[] }) {
  if (rewards.length === 0) return null;
  return (
    <ul class="row" aria-label="Badges">
      {rewards.map(({ season, club }) => (
        <li key={season} class="season-badge">
          <ClubCrest club={club} />
          <span>
            <strong>Season {season}</strong>{" "}
            <span class="fine">
              Won with <bdi>{clubName(club)}</bdi>
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}

function OwnClub({ career: { club, race_obstacle, reward_games } }: { career: Career }) {
  return (
    <>
      <h3>Your club</h3>
      <ClubPicker />
      {club && (
        <p class="fine">
          {race_obstacle ? (
            <Explanation problem={race_obstacle} />
          ) : (
            <>
              A season's XP takes {counted(reward_games, "race game")} for your club. <RuleLink rule="banner.rewards" />
            </>
          )}
        </p>
      )}
    </>
  );
}
