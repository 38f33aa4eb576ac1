import type { Career, Race } from "../api/generated";
import { counted, grouped } from "../lib/format";
import { useMyCareer } from "../profile/useCareer";
import { Icon } from "../ui/Icon";
import { Meter } from "../ui/Meter";
import { Explanation, RuleLink } from "../ui/states";
import { ClubPicker } from "./ClubPicker";
import { clubName } from "./names";

/** The player's club, and their way to this race's reward. */
export function MyRace({ race }: { race: Race }) {
  const own = useMyCareer().data;
  const reward = own?.rewards.find(({ season }) => season === race.season);
  const title = own?.club ? "Your race" : "Join a club";
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {reward ? (
        <div class="banner positive">
          <p>
            Your {counted(reward.games, "race game")} for {clubName(reward.club)} earned {grouped(reward.xp)} XP
            {reward.badge && ", the Banner frame and the season's badge"}.
          </p>
        </div>
      ) : (
        own?.club && race.status === "running" && <Games own={own} club={own.club} />
      )}
      {own?.race_obstacle && race.status !== "closed" && (
        <div class="banner accent">
          <Icon name="alert" />
          <p>
            <Explanation problem={own.race_obstacle} />
          </p>
        </div>
      )}
      <ClubPicker />
    </section>
  );
}

function Games({ own, club }: { own: Career; club: string }) {
  const raced = own.race.some((each) => each.club === club) ? own.race : [{ club, games: 0, points: 0 }, ...own.race];
  return (
    <>
      {raced.map(({ club, games, points }) => (
        <div key={club} class="race-progress" data-club={club}>
          <p>
            <strong>
              {games < own.reward_games
                ? `${games} of ${counted(own.reward_games, "race game")}`
                : counted(games, "race game")}
            </strong>{" "}
            for {clubName(club)} · {points.toFixed(2)} points
          </p>
          <Meter part={games} whole={own.reward_games} />
        </div>
      ))}
      <p class="fine">
        {raced.some(({ games }) => games >= own.reward_games)
          ? "That is enough for the reward at the season's end."
          : `The reward needs ${counted(own.reward_games, "race game")} for one club, won or lost.`}{" "}
        <RuleLink rule="banner.rewards" />
      </p>
    </>
  );
}
