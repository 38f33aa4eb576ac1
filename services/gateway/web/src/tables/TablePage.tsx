import "./tables.css";
import { useEffect } from "preact/hooks";
import { myId } from "../account/session";
import type { GameTable, TableSeat } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { usePolling } from "../api/usePolling";
import { findGame, gameName, sharedUrl } from "../app/league";
import { NotFound } from "../app/NotFound";
import { navigate } from "../app/router";
import { useTitle } from "../app/useTitle";
import { ClanLink } from "../clans/ClanLink";
import { Emblem, factionName } from "../hyper/factions";
import { HyperMatch } from "../hyper/parts";
import { PlayerLink, PlayerName } from "../players/PlayerName";
import { PlayerSearch } from "../players/PlayerSearch";
import { ActionButton } from "../ui/buttons";
import { CopyField } from "../ui/CopyField";
import { Select } from "../ui/forms";
import { Empty, Explanation, Missing, Refusal, RuleLink } from "../ui/states";
import { Countdown } from "../ui/time";
import { orToast } from "../ui/toasts";
import { asPlayer } from "./asPlayer";
import { freeSeats, termsOf } from "./terms";

type Change = (request: Promise<GameTable>) => Promise<void>;

export function TablePage({ id }: { id: string }) {
  const answer = useQuery("GetTable", { id }, [`table:${id}`]);
  usePolling(answer);
  const table = answer.data;
  useTitle("Table");
  useEffect(() => {
    HyperMatch.preload();
    if (table?.match_id) navigate(`/match/${table.match_id}`, { replace: true });
  }, [table]);
  if (answer.problem?.status === 404) return <NotFound what="page" />;
  return (
    <div class="page narrow stack loose">
      {!table ? (
        <Missing problem={answer.problem} />
      ) : table.status === "closed" ? (
        <Empty icon="swords" title="This table is closed" heading>
          <a class="button primary" href={`/${table.game}`}>
            Find another
          </a>
        </Empty>
      ) : (
        <Waiting table={table} change={async (request) => answer.set(await request)} />
      )}
    </div>
  );
}

function Waiting({ table, change }: { table: GameTable; change: Change }) {
  const { id, seats } = table;
  const own = seats.find((seat) => seat.player_id !== null && seat.player_id === myId.value);
  const hosting = table.host_id === myId.value;
  const invited = table.invited_ids.includes(myId.value ?? "");
  const taken = seats.filter((seat) => seat !== own && seat.player_id).map((seat) => seat.faction);
  const factions = (findGame(table.game)?.table?.factions ?? []).filter((each) => !taken.includes(each));
  return (
    <>
      <div>
        <h1>{gameName(table.game)}</h1>
        <p class="quiet">{termsOf(table)}</p>
      </div>
      <section class="card stack" aria-label="The table">
        <ol class="list" aria-label="Seats">
          {seats.map((seat, index) => (
            <Seat key={index} table={table} seat={seat} index={index} change={hosting ? change : undefined} />
          ))}
        </ol>
        <p class="fine">
          {table.teams ? "The lot decides which clan begins." : "The lot decides the order of play."} The table closes
          in <Countdown to={table.expires_ms} /> unless it starts.
        </p>
        {own && (
          <Select
            label="Your faction"
            hint="Factions differ in looks only."
            value={own.faction}
            options={factions.map((each) => [each, factionName(each)])}
            onChange={(faction) => orToast(() => change(call("JoinTable", { id, faction })))}
          />
        )}
        <Outlook table={table} />
        <Refusal problem={table.problem} />
        {own && !hosting && (
          <p role="status">
            Waiting for <PlayerName id={table.host_id} /> to start the game.
          </p>
        )}
        <div class="row end">
          {(own || invited) && (
            <ActionButton action={() => change(call("LeaveTable", { id }))}>
              {hosting ? "Close the table" : own ? "Leave the table" : "Decline"}
            </ActionButton>
          )}
          {hosting ? (
            <ActionButton
              look="primary"
              disabled={freeSeats(table) > 0}
              action={() => change(call("StartTable", { id }))}
            >
              {table.status === "starting" ? "Starting…" : "Start the game"}
            </ActionButton>
          ) : (
            !own && (
              <ActionButton
                look="primary"
                disabled={freeSeats(table) === 0}
                action={() => asPlayer(() => change(call("JoinTable", { id })))}
              >
                Take a seat
              </ActionButton>
            )
          )}
        </div>
      </section>
      {own && freeSeats(table) > 0 && (
        <section class="card stack" aria-labelledby="inviting">
          <h2 id="inviting">Invite players</h2>
          <CopyField label="The table's link" value={sharedUrl(`/table/${id}`)} />
          <PlayerSearch
            label="Or by name"
            others
            onPick={(player_id) => orToast(() => change(call("InviteToTable", { id, player_id })))}
          />
          {table.invited_ids.length > 0 && (
            <div class="row">
              <span class="fine">Invited:</span>
              {table.invited_ids.map((each) => (
                <PlayerLink key={each} id={each} />
              ))}
            </div>
          )}
        </section>
      )}
    </>
  );
}

/** Only the host is given `change`. */
function Seat({ table, seat, index, change }: { table: GameTable; seat: TableSeat; index: number; change?: Change }) {
  const clanId = table.clan_ids[index % 2];
  const free = !seat.player_id && !seat.bot;
  return (
    <li>
      <Emblem faction={seat.faction} />
      <div class="grow">
        {seat.player_id ? (
          <PlayerLink id={seat.player_id} />
        ) : (
          <span class={free ? "quiet" : ""}>{free ? "Free seat" : "Bot"}</span>
        )}
        {!free && <span class="fine"> {factionName(seat.faction)}</span>}
      </div>
      {table.teams && (clanId ? <ClanLink id={clanId} /> : <span class="fine">Another clan</span>)}
      {seat.player_id === table.host_id ? (
        <span class="badge">Host</span>
      ) : (
        change && (
          <ActionButton
            look="small"
            action={() => change(call("SetTableSeat", { id: table.id, seat: index, bot: free }))}
          >
            {free ? "Add a bot" : "Remove"}
          </ActionButton>
        )
      )}
    </li>
  );
}

function Outlook({ table }: { table: GameTable }) {
  const outlook = useQuery("GetTableOutlook", { id: table.id }, [`table:${table.id}`], ["season", "season"]).data;
  if (!outlook) return null;
  const stake = table.teams || table.seats.length === 2 ? "season Elo" : "season points";
  return (
    <div class={outlook.kind === "rated" ? "banner positive" : "banner"} role="status">
      <p>
        {outlook.kind === "rated" ? (
          <>
            <strong>Rated,</strong> for {stake}. <RuleLink rule="hyper.rated" />
          </>
        ) : (
          <strong>{outlook.kind === "friendly" ? "A friendly. " : "Not rated. "}</strong>
        )}
        {outlook.reasons.map((problem) => (
          <span key={problem.detail}>
            <Explanation problem={problem} />{" "}
          </span>
        ))}
      </p>
    </div>
  );
}
