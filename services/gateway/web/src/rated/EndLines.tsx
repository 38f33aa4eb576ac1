import "./rated.css";
import type { ComponentChildren } from "preact";
import type { Block, MatchEffects, Problem } from "../api/generated";
import { ClanLink } from "../clans/ClanLink";
import { sats } from "../lib/format";
import { ClubCrest, clubName } from "../race/clubs";
import { RuleLink } from "../ui/states";

/** What a finished game did to mining, Hashrate and the race, or why it did nothing. */
export function EndLines({ kind, effects }: { kind: string; effects: MatchEffects | undefined }) {
  if (!effects?.revision) {
    return kind === "rated" ? <p class="fine centred">The result is being recorded…</p> : null;
  }
  return (
    <ul class="end-lines" aria-label="What this game earned" aria-live="polite">
      {effects.casual && <Because why={effects.casual}>Not rated.</Because>}
      {effects.block && <Mined block={effects.block} />}
      {effects.no_block && <Because why={effects.no_block}>No block.</Because>}
      {effects.hashrates.map(({ clan_id, hashrate }) => (
        <li key={clan_id}>
          <strong>Hashrate:</strong> +{hashrate} for <ClanLink id={clan_id} />
        </li>
      ))}
      {effects.race.length > 0 && <Scored effects={effects} />}
      {effects.no_race && <Because why={effects.no_race}>Banner Race: no score.</Because>}
    </ul>
  );
}

function Because({ why, children }: { why: Problem; children: ComponentChildren }) {
  return (
    <li class="quiet">
      <strong>{children}</strong> {why.detail} {why.rule && <RuleLink rule={why.rule} />}
    </li>
  );
}

function Mined({ block }: { block: Block }) {
  if (block.voided_by) {
    return (
      <li class="quiet">
        <strong>Block {block.height} was voided.</strong> <bdi>{block.void_reason}</bdi>{" "}
        <RuleLink rule="mining.review" />
      </li>
    );
  }
  return (
    <li class="mined">
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9" />
      </svg>
      <span>
        <strong>
          <a href={`/season/${block.season}`}>Block {block.height}</a> mined:
        </strong>{" "}
        {sats(block.reward_sats)}
        {block.winner_ids.length > 1 && " each"}
      </span>
    </li>
  );
}

function Scored({ effects: { race, race_doubled, race_capped } }: { effects: MatchEffects }) {
  return (
    <li>
      <strong>Banner Race:</strong>{" "}
      {race.map(({ id, points }, index) => (
        <span key={id}>
          {index > 0 && ", "}
          <span class="club-points">
            +{points.toFixed(2)} for <ClubCrest club={id} />
            <bdi>{clubName(id)}</bdi>
          </span>
        </span>
      ))}
      {race_doubled && (
        <>
          {" · "}
          <RuleLink rule="banner.double-week">doubled in Banner Week</RuleLink>
        </>
      )}
      {race_capped && (
        <>
          {" · "}
          <RuleLink rule="banner.upset-cap">upset bonus capped</RuleLink>
        </>
      )}
    </li>
  );
}
