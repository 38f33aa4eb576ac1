import { useMemo } from "preact/hooks";
import { Empty, Missing } from "../ui/states";
import { Bracket } from "./BracketView";
import { withoutByes } from "./bracket";
import { type PlayProps, usePairings } from "./data";
import { Tiebreakers } from "./Rounds";

/** Single and double elimination, a playoff, and clones. */
export function Knockout({ tournament, seeds, focus }: PlayProps) {
  const { data, problem } = usePairings(tournament.id);
  // A clone's bye is a meeting with its own copy, which is worth seeing.
  const keepsByes = tournament.plan.format === "clones";
  const [upper, lower] = useMemo(() => {
    const tree = (...stages: string[]) => {
      const pairings = data?.items.filter(({ stage }) => stages.includes(stage)) ?? [];
      return keepsByes ? pairings : withoutByes(pairings);
    };
    return [tree("upper", "final", "third-place"), tree("lower")];
  }, [data, keepsByes]);
  if (!data) return <Missing problem={problem} />;
  if (upper.length === 0) return <Empty icon="swords" title="Nobody has been paired" />;
  const double = lower.length > 0;
  return (
    <>
      <Bracket name={double ? "Upper bracket" : "Bracket"} titled={double} pairings={upper} {...{ seeds, focus }} />
      {double && <Bracket name="Lower bracket" titled pairings={lower} {...{ seeds, focus }} />}
      <Tiebreakers pairings={data.items} seeds={seeds} />
      <p class="fine">Choose a name to follow its path, or a match's title to see its games.</p>
    </>
  );
}
