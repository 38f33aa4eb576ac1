import { useQuery } from "../api/query";
import { Loaded, RuleLink } from "../ui/states";

const RULES = ["cup.evening", "cup.format", "cup.full"];

/** What a player signs up to, while the field is not known. The rules have the numbers in force. */
export function CupFormat() {
  return (
    <Loaded answer={useQuery("ListRules", {})}>
      {({ items }) => (
        <>
          <p>It follows from how many enter.</p>
          <ul class="tournament-sentences">
            {RULES.map((rule) => (
              <li key={rule}>{items.find(({ id }) => id === rule)?.text}</li>
            ))}
          </ul>
          <p class="fine">
            Its matches move the casual rating. <RuleLink rule="cup.automatic">How cups work</RuleLink>
          </p>
        </>
      )}
    </Loaded>
  );
}
