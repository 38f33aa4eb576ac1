import { useQuery } from "../api/query";
import { dayAndTime } from "../tournaments/times";

/** When sign-up opens where one cup has ended and the next is not there yet. An empty `game` is all. */
export function ComingCups({ game }: { game: string }) {
  const coming = useQuery("ListCups", {}, ["tournaments"])
    .data?.items.flatMap(({ opens_ms, ...cup }) =>
      opens_ms && [cup.game, ""].includes(game) ? { ...cup, opens_ms } : [],
    )
    .sort((a, b) => a.opens_ms - b.opens_ms);
  return (
    <>
      {coming?.map(({ game_name, region, opens_ms }) => (
        <p key={`${game_name} ${region}`} class="fine">
          The next {game_name} cup for {region.toUpperCase()} opens on {dayAndTime(opens_ms)}.
        </p>
      ))}
    </>
  );
}
