import { useState } from "preact/hooks";
import type { Problem, TeamMatch, TeamSide } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { useAction } from "../api/useAction";
import { ClanName } from "../clans/ClanLink";
import { PlayerLink } from "../players/PlayerName";
import { Explanation, Loaded, Refusal, RuleLink } from "../ui/states";

interface Props {
  team: TeamMatch;
  onChange(team: TeamMatch): void;
}

/** Both lineups until there are boards. `ledSide` is the one that the viewer can change. */
export function Lineups({ team, ledSide, onChange }: Props & { ledSide?: number }) {
  return (
    <div class={ledSide === 1 ? "team-lineups own-second" : "team-lineups"}>
      {team.sides.map((side, index) => {
        const complete = side.player_ids.length === team.boards;
        return (
          <section
            key={side.clan_id}
            class="card stack"
            aria-label={index ? "Challenged lineup" : "Challenging lineup"}
          >
            <div class="row spread">
              <h2>
                <ClanName id={side.clan_id} />
              </h2>
              <span class={complete ? "badge positive" : "badge"}>
                {side.player_ids.length} of {team.boards} named
              </span>
            </div>
            {index === ledSide ? (
              <Naming team={team} side={side} onChange={onChange} />
            ) : (
              <Named team={team} side={side} />
            )}
          </section>
        );
      })}
    </div>
  );
}

function Named({ team, side }: { team: TeamMatch; side: TeamSide }) {
  const open = team.boards - side.player_ids.length - side.struck_ids.length;
  return (
    <ul class="list">
      {side.player_ids.map((id) => (
        <li key={id}>
          <PlayerLink id={id} />
        </li>
      ))}
      {side.struck_ids.map((id) => (
        <li key={id}>
          <PlayerLink id={id} /> <span class="fine">could not play at the lock</span>
        </li>
      ))}
      {Array.from({ length: open }, (_, place) => (
        <li key={place} class="quiet">
          {team.status === "booked" ? "Not named yet" : "Nobody was named"}
        </li>
      ))}
    </ul>
  );
}

function Naming({ team, side, onChange }: Props & { side: TeamSide }) {
  const { id } = team;
  const candidates = useQuery("ListTeamCandidates", { id }, [`match:${id}`, "team-match"], [`clan:${side.clan_id}`]);
  const { busy, problem, run } = useAction();
  const [refusedId, setRefusedId] = useState("");
  const full = side.player_ids.length >= team.boards;

  function toggle(playerId: string) {
    if (busy) return;
    const others = side.player_ids.filter((each) => each !== playerId);
    const player_ids = others.length < side.player_ids.length ? others : [...others, playerId];
    setRefusedId(playerId);
    void run(async () => onChange(await call("NameTeam", { id, player_ids })));
  }
  const row = (playerId: string, obstacle: Problem | null) => {
    const named = side.player_ids.includes(playerId);
    return (
      <li key={playerId} class="team-candidate">
        <div class="grow">
          <PlayerLink id={playerId} />
          {obstacle && (
            <p class={named ? "fine bad" : "fine"}>
              <Explanation problem={obstacle} />
            </p>
          )}
        </div>
        {named && <span class="badge positive">Named</span>}
        <button
          type="button"
          class={named ? "button small" : "button small primary"}
          disabled={!named && (full || obstacle !== null)}
          onClick={() => toggle(playerId)}
        >
          {named ? "Take out" : "Name"}
        </button>
        {refusedId === playerId && <Refusal problem={problem} />}
      </li>
    );
  };
  return (
    <>
      <Loaded answer={candidates}>
        {({ items }) => (
          <>
            <ul class="list">{items.map((each) => row(each.player_id, each.obstacle))}</ul>
            {items.length < team.boards && (
              <p class="banner negative">
                <span>
                  Your clan has too few members. <a href={`/clan/${side.clan_id}`}>Invite more</a> before the lock.
                </span>
              </p>
            )}
          </>
        )}
      </Loaded>
      <p class="fine">
        Each change is saved at once. At the lock, the boards are <RuleLink rule="team.order">ordered by Elo</RuleLink>.
      </p>
    </>
  );
}
