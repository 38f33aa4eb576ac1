import "./strip.css";
import type { Season } from "../api/generated";
import { Icon } from "../ui/Icon";
import { Countdown } from "../ui/time";
import { nextHalvingMs } from "./seasons";

/** The season in one line. */
export function SeasonStrip({ season }: { season: Season }) {
  return (
    <a class="season-strip" href="/season">
      <Icon name="block" />
      <span class="grow">
        <strong>
          <bdi>{season.name}</bdi>
        </strong>{" "}
        <span class="quiet">
          <State season={season} />
        </span>
      </span>
      <Icon name="forward" />
    </a>
  );
}

function State({ season }: { season: Season }) {
  if (season.status === "planned") {
    return (
      <>
        Block 0 in <Countdown to={season.starts_ms} />
      </>
    );
  }
  if (season.status !== "running") return <>{season.status === "review" ? "In review" : "Finished"}</>;
  const halvingMs = nextHalvingMs(season);
  return (
    <>
      Week {season.week} of {season.weeks} · {halvingMs ? "halving" : "ends"} in{" "}
      <Countdown to={halvingMs ?? season.ends_ms} />
    </>
  );
}
