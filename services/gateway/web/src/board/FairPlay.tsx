import { useState } from "preact/hooks";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { nameOf } from "../players/directory";
import { PlayerLink, PlayerName } from "../players/PlayerName";
import { Pager, usePaging } from "../ui/paging";
import { Loaded, RuleLink } from "../ui/states";
import { Ago } from "../ui/time";
import { Confirm } from "./Confirm";
import { inWords } from "./faults";
import { PlayerPicker } from "./PlayerPicker";

export function Flags() {
  const paging = usePaging();
  const answer = useQuery("ListRaceFlags", { page_size: 10, page_token: paging.token }, ["season", "race"]);
  return (
    <section class="card stack" aria-label="Flags">
      <h2>Flags</h2>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            <p class="quiet">
              {items.length > 0 ? "These players keep losing to lower-rated rivals." : "Nobody is flagged."}{" "}
              <RuleLink rule="banner.flag" />
            </p>
            <ul class="list desk-list">
              {items.map(({ player_id: id, flagged_ms, match_ids }) => (
                <li key={id}>
                  <div class="grow">
                    <PlayerLink id={id} />
                    <p class="row fine">
                      <Ago ms={flagged_ms} />
                      {match_ids.map((match, index) => (
                        <a key={match} href={`/match/${match}`}>
                          Loss {index + 1}
                        </a>
                      ))}
                    </p>
                  </div>
                  <div class="row">
                    <Confirm
                      deed="Dismiss"
                      label={`Dismiss the flag of ${nameOf(id) ?? "this player"}`}
                      title="Dismiss this flag?"
                      look="small"
                      action={(reason) => call("DismissRaceFlags", { id, reason }).then(answer.refresh)}
                      done="The flag is dismissed."
                    >
                      The games of <PlayerName id={id} /> stand. Another such loss can raise a new flag.
                    </Confirm>
                    <Restrict id={id} onDone={answer.refresh} />
                  </div>
                </li>
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Restrict({ id, onDone }: { id: string; onDone(): void }) {
  return (
    <Confirm
      deed="Restrict"
      label={`Restrict ${nameOf(id) ?? "this player"}`}
      title="Restrict this account?"
      look="small danger"
      readBy="The player"
      action={(reason) => call("RestrictPlayer", { id, reason }).then(onDone, inWords)}
      done="The account is restricted."
    >
      The race drops all of this season's games of <PlayerName id={id} />, unless it has closed, and no further game of
      theirs scores. You can lift this later.
    </Confirm>
  );
}

export function Restrictions() {
  const paging = usePaging();
  const answer = useQuery("ListRestrictions", { page_size: 10, page_token: paging.token }, ["season", "race"]);
  const [picked, setPicked] = useState("");
  function restricted() {
    setPicked("");
    answer.refresh();
  }
  return (
    <section class="card stack" aria-label="Restricted accounts">
      <h2>Restricted accounts</h2>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <p class="quiet">No account is restricted.</p>}
            <ul class="list desk-list">
              {items.map(({ player_id: id, reason, at_ms }) => (
                <li key={id}>
                  <div class="grow">
                    <PlayerLink id={id} />
                    <p class="fine">
                      <Ago ms={at_ms} /> · <q dir="auto">{reason}</q>
                    </p>
                  </div>
                  <Confirm
                    deed="Lift"
                    label={`Lift the restriction of ${nameOf(id) ?? "this player"}`}
                    title="Lift this restriction?"
                    look="small"
                    action={(reason) => call("LiftRestriction", { id, reason }).then(answer.refresh)}
                    done="The restriction is lifted."
                  >
                    The games of <PlayerName id={id} /> return to the race, unless it has closed.
                  </Confirm>
                </li>
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
      <PlayerPicker label="Restrict a player who has no flag" id={picked} onPick={setPicked} />
      {picked && (
        <div class="row end">
          <Restrict id={picked} onDone={restricted} />
        </div>
      )}
    </section>
  );
}
