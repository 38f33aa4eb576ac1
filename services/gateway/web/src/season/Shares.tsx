import "./season.css";
import { useState } from "preact/hooks";
import type { Era, EraShare, Season } from "../api/generated";
import { counted, grouped, localDate, localTime, sats } from "../lib/format";
import { Select } from "../ui/forms";
import { Meter } from "../ui/Meter";
import { RuleLink } from "../ui/states";
import { ladderName } from "./ladderNames";

/** Each group's share of one era, and what a win mines in it. `shows` can leave games out. */
export function Shares({ season, shows = () => true }: { season: Season; shows?(game: string): boolean }) {
  const [chosen, setChosen] = useState<number | null>(null);
  const era = season.eras[(chosen ?? season.era) - 1] ?? season.eras[0];
  if (!era) return null;
  const shares = era.shares
    .map((share) => ({ ...share, rewards: share.rewards.filter(({ game }) => shows(game)) }))
    .filter((share) => share.mined_sats > 0 || (share.cap_sats > 0 && share.rewards.length > 0));
  return (
    <>
      <Select
        label="Era"
        value={String(era.number)}
        options={season.eras.map(({ number, starts_ms }) => [
          String(number),
          `Era ${number}, from ${localDate(starts_ms)}${number === season.era ? " (now)" : ""}`,
        ])}
        onChange={(number) => setChosen(Number(number))}
        hint={`Its budget is ${sats(era.budget_sats)}. Each new era halves the budget and the rewards.`}
      />
      {shares.length === 0 && <p class="quiet">No game mines in this era.</p>}
      <div class="shares">
        {shares.map((share) => (
          <Share key={share.group} season={season} era={era} share={share} />
        ))}
      </div>
    </>
  );
}

function Share({ season, era, share }: { season: Season; era: Era; share: EraShare }) {
  const group = season.mining?.groups.find(({ id }) => id === share.group);
  const begun = season.status !== "planned" && (season.status !== "running" || era.number <= season.era);
  const reopensMs = season.eras[era.number]?.starts_ms;
  return (
    <section class="share" aria-label={group?.name}>
      <div class="row spread">
        <h3>{group?.name}</h3>
        <span class={share.used_up ? "badge negative" : "badge"}>
          {!share.used_up ? `${group?.share_percent} %` : share.mined_sats ? "Used up" : "Too small for a win"}
        </span>
      </div>
      {begun && <Meter part={share.mined_sats} whole={share.cap_sats} spent={share.used_up} />}
      <p class="fine">
        {begun ? `${grouped(share.mined_sats)} of ${sats(share.cap_sats)} mined.` : `Up to ${sats(share.cap_sats)}.`}{" "}
        {share.used_up && era.number === season.era && (
          <strong>{reopensMs ? `It reopens on ${localTime(reopensMs)}.` : "It does not reopen this season."}</strong>
        )}
      </p>
      {share.rewards.length > 0 && (
        <table class="table">
          <thead>
            <tr>
              <th>A win in</th>
              <th class="number">Sats</th>
              <th class="number">Pays for</th>
            </tr>
          </thead>
          <tbody>
            {share.rewards.map((reward) => (
              <tr key={`${reward.game} ${reward.mode}`}>
                <td>{ladderName(reward)}</td>
                <td class="number">{grouped(reward.reward_sats)}</td>
                <td class="number quiet">{counted(reward.wins, "win")}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export function Limits({ season: { mining } }: { season: Season }) {
  if (!mining) return null;
  return (
    <p class="fine">
      A player mines at most {counted(mining.daily_limit ?? 0, "block")} a day in each group, and two opponents{" "}
      {mining.pair_limit} a day between them. A win over a clanmate mines nothing.{" "}
      {mining.min_moves ? `Chess and board games mine from ${counted(mining.min_moves, "move")}. ` : ""}
      <RuleLink rule="mining.reward">Read the mining rules</RuleLink>
    </p>
  );
}
