import { useState } from "preact/hooks";
import type { Lineup, LineupMode, Season } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { lineupChallengePath, useMayChallenge } from "../fixtures/OnClanPage";
import { counted } from "../lib/format";
import { PlayerLink, PlayerName } from "../players/PlayerName";
import { Dialog } from "../ui/Dialog";
import { Checkbox, Form, toggled } from "../ui/forms";
import { Empty, RuleLink } from "../ui/states";
import type { ClanProps } from "./ClanPage";
import { leads } from "./own";

const titleOf = (mode: LineupMode) => `${mode.game_name} ${mode.mode}`;

export function Lineups(props: ClanProps & { season: Season | undefined }) {
  const { clan, detail, role, season } = props;
  const [edited, setEdited] = useState<LineupMode>();
  const mayChallenge = useMayChallenge(clan);
  const lineupOf = ({ game, mode }: LineupMode) =>
    detail.lineups.find((lineup) => lineup.game === game && lineup.mode === mode);
  const modes = detail.lineup_modes.filter((mode) => leads(role) || lineupOf(mode));
  return (
    <section class="card stack" aria-labelledby="lineups">
      <h2 id="lineups">Lineups</h2>
      {modes.length === 0 && (
        <Empty icon="swords" title={detail.lineup_modes.length ? "No lineups" : "This league offers no team games"} />
      )}
      <ul class="list clan-lineups">
        {modes.map((mode) => {
          const lineup = lineupOf(mode);
          const missing = mode.players_a_side - (lineup?.player_ids.length ?? 0);
          return (
            <li key={titleOf(mode)}>
              <div class="row">
                <h3 class={lineup ? "grow" : "grow quiet"}>{titleOf(mode)}</h3>
                {mayChallenge && lineup && missing <= 0 && (
                  <a class="button small" href={lineupChallengePath(lineup)} aria-label={`Challenge ${titleOf(mode)}`}>
                    Challenge
                  </a>
                )}
                {leads(role) && (
                  <button
                    type="button"
                    class="button small"
                    aria-label={`${lineup ? "Change" : "Set up"} ${titleOf(mode)}`}
                    onClick={() => setEdited(mode)}
                  >
                    {lineup ? "Change" : "Set up"}
                  </button>
                )}
              </div>
              {lineup && clan.disbanded_ms === null && (
                <div class="row clan-players">
                  {lineup.player_ids.map((id) => (
                    <PlayerLink key={id} id={id} />
                  ))}
                  {missing > 0 && <span class="badge">Needs {counted(missing, "more player")}</span>}
                </div>
              )}
              {lineup && <Elo lineup={lineup} season={season} />}
            </li>
          );
        })}
      </ul>
      <p class="fine centred">
        A lineup keeps its Elo whoever plays in it. <RuleLink rule="clan.lineups" />
      </p>
      {edited && leads(role) && (
        <LineupDialog {...props} mode={edited} lineup={lineupOf(edited)} onClose={() => setEdited(undefined)} />
      )}
    </section>
  );
}

function Elo({ lineup: { id, game, mode }, season }: { lineup: Lineup; season: Season | undefined }) {
  const ladder = { game, mode, holder_ids: [id] };
  const topic = `ladder:${game}:${mode}`;
  const casual = useQuery("ListLadder", ladder, [topic]).data;
  const rated = useQuery("ListLadder", season ? { ...ladder, kind: "rated", season: season.number } : null, [
    topic,
  ]).data;
  if (!casual) return null;
  const ratings = [...(rated?.items ?? []), ...casual.items];
  if (ratings.length === 0) return <p class="fine">Elo {casual.starting_rating} · no results yet</p>;
  return (
    <>
      {ratings.map(({ kind, rating, provisional, position, results }) => (
        <p key={kind} class="fine">
          {kind === "rated" ? "Season" : "Casual"} Elo{" "}
          <strong>
            {rating}
            {provisional && "?"}
          </strong>{" "}
          · #{position} · {counted(results, "result")}
        </p>
      ))}
    </>
  );
}

function LineupDialog(props: ClanProps & { mode: LineupMode; lineup: Lineup | undefined; onClose(): void }) {
  const { clan, detail, mode, lineup, onChange, onClose } = props;
  const [ticked, setTicked] = useState(lineup?.player_ids ?? []);
  const memberIds = detail.members.map((member) => member.player_id);
  // Someone may leave the clan while this is open, and their box goes with them.
  const player_ids = ticked.filter((id) => memberIds.includes(id));
  async function save() {
    await call("SetLineup", { id: clan.id, game: mode.game, mode: mode.mode, player_ids });
    onClose();
    onChange();
  }
  return (
    <Dialog title={titleOf(mode)} onClose={onClose}>
      <Form submit="Save lineup" disabled={!lineup && player_ids.length === 0} onSubmit={save} onCancel={onClose}>
        <p class="quiet">
          It needs {mode.players_a_side} players, and may have {mode.max_players} with substitutes. You have chosen{" "}
          {player_ids.length}.
        </p>
        <fieldset class="clan-picks" aria-label="Players">
          {memberIds.map((id) => (
            <Checkbox key={id} checked={ticked.includes(id)} onChange={(on) => setTicked(toggled(ticked, id, on))}>
              <PlayerName id={id} />
            </Checkbox>
          ))}
        </fieldset>
      </Form>
    </Dialog>
  );
}
