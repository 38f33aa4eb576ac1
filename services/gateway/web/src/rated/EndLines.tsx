import "./rated.css";
import type { ComponentChildren } from "preact";
import { me, myId } from "../account/session";
import type { Block, MatchEffects, Problem } from "../api/generated";
import { findGame } from "../app/league";
import { ClanLink } from "../clans/ClanLink";
import { sats } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { useMyCareer } from "../profile/useCareer";
import { ClubCrest } from "../race/ClubCrest";
import { clubName, raceShown } from "../race/names";
import { TrustLine } from "../trust/TrustLine";
import { Icon } from "../ui/Icon";
import { RuleLink } from "../ui/states";

interface Props {
  match: { game: string; kind: string; sides: { player_ids: string[] }[] };
  effects: MatchEffects | undefined;
}

/** What a finished game did to trust, mining, Hashrate and the race, or why it did nothing. */
export function EndLines({ match: { game, kind, sides }, effects }: Props) {
  const playerIds = sides.flatMap((side) => side.player_ids);
  const played = playerIds.includes(myId.value ?? "");
  const refereed = findGame(game);
  const isRaced = raceShown.value && refereed !== undefined && !refereed.table;
  if (!effects?.revision) {
    return kind === "rated" ? <p class="fine centred">The result is being recorded…</p> : null;
  }
  return (
    <ul class="end-lines" aria-label="What this game earned" aria-live="polite">
      {effects.casual && <Because why={effects.casual}>Not rated.</Because>}
      {played && kind === "casual" && me.value?.member === false && <TrustLine playerIds={playerIds} />}
      {effects.block && <Mined block={effects.block} />}
      {effects.no_block && <Because why={effects.no_block}>No block.</Because>}
      {effects.hashrates.map(({ clan_id, hashrate }) => (
        <li key={clan_id}>
          <strong>Hashrate:</strong> +{hashrate} for <ClanLink id={clan_id} />
        </li>
      ))}
      {effects.race.length > 0 && <Scored effects={effects} />}
      {effects.no_race && <Because why={effects.no_race}>Banner Race: no score.</Because>}
      {played && kind === "rated" && effects.no_race && isRaced && <ClubPrompt />}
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

function ClubPrompt() {
  if (useMyCareer().data?.club !== null) return null;
  return (
    <li>
      <a href="/race">Join a club</a> to take part in the race.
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
  const [miner, ...teamMates] = block.winner_ids;
  const isOwn = block.winner_ids.includes(myId.value ?? "");
  return (
    <li class="mined">
      <Icon name="block" />
      <span>
        <strong>
          <a href={`/season/${block.season}`}>Block {block.height}</a> mined
          {!isOwn && miner && <> by {teamMates.length > 0 ? "the winners" : <PlayerName id={miner} />}</>}:
        </strong>{" "}
        {sats(block.reward_sats)}
        {teamMates.length > 0 && " each"}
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
