import { myId } from "../account/session";
import type { Conduct, Player } from "../api/generated";
import { useQuery } from "../api/query";
import { leagueNow } from "../api/time";
import { counted } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { Icon } from "../ui/Icon";
import { RuleLink } from "../ui/states";
import { Until } from "../ui/time";

export const useOwnConduct = (wanted = true) => useQuery("GetMyConduct", wanted ? {} : null, ["me", "conduct"]);

export const isLinked = ({ main_id, player_id }: Conduct) => main_id !== null && main_id !== player_id;

/** What keeps the reader from rated play. */
export function OwnBars({ conduct }: { conduct: Conduct }) {
  return (
    <>
      {conduct.banned_until_ms !== null && (
        <div class="banner negative">
          <Icon name="alert" />
          <p>
            <strong>You are barred from rated play</strong> <Until ms={conduct.banned_until_ms} />, for false reports.
            Casual play goes on. <RuleLink rule="fair.ban" />
          </p>
        </div>
      )}
      {isLinked(conduct) && (
        <div class="banner negative">
          <Icon name="link" />
          <p>
            <strong>
              This account is linked to <PlayerName id={conduct.main_id ?? ""} />.
            </strong>{" "}
            Only that one plays rated and wins prizes. Ask an admin if that seems wrong. <RuleLink rule="fair.linked" />
          </p>
        </div>
      )}
    </>
  );
}

/** On the reader's own profile, while something on their record matters. */
export function OwnConduct({ player }: { player: Player }) {
  const conduct = useOwnConduct(player.id === myId.value).data;
  const counting = conduct?.false_reports.filter((each) => each.counts_until_ms > leagueNow()).length ?? 0;
  if (!conduct || (counting === 0 && conduct.banned_until_ms === null && conduct.main_id === null)) return null;
  return (
    <section class="card stack" aria-labelledby="own-conduct">
      <h2 id="own-conduct">Fair play</h2>
      <OwnBars conduct={conduct} />
      <p>
        {counting > 0 && `You have ${counted(counting, "recent false report")} on record. `}
        {conduct.main_id === player.id &&
          `${counted(conduct.links.length, "account is", "accounts are")} linked to this one. `}
        <a href="/fair-play">See your record</a>
      </p>
    </section>
  );
}
