import "./tables.css";
import { useState } from "preact/hooks";
import { myId } from "../account/session";
import type { Game, GameTable } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { catalogue, findGame, isOffered, timeControl } from "../app/league";
import { NotFound } from "../app/NotFound";
import { navigate } from "../app/router";
import { useTitle } from "../app/useTitle";
import { counted } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { practise } from "../practice/practice";
import { ActionButton } from "../ui/buttons";
import { Checkbox, Choice, Form } from "../ui/forms";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, Missing, RuleLink } from "../ui/states";
import { asPlayer } from "./asPlayer";
import { SeasonPoints } from "./SeasonPoints";
import { freeSeats, termsOf } from "./terms";

export function TablesPage({ gameId }: { gameId: string }) {
  const game = findGame(gameId);
  const paging = usePaging();
  const posted = useQuery("ListTables", { game: gameId, page_size: 10, page_token: paging.token }, ["lobby", "tables"]);
  const mine = useQuery("ListMyTables", myId.value ? {} : null, ["me", "tables"]).data?.items ?? [];
  useTitle(game?.name ?? "");
  if (!game) return <Missing problem={catalogue.problem.value} />;
  if (!isOffered(gameId)) return <NotFound what="page" />;
  return (
    <div class="page tables">
      <div class="tables-head row spread">
        <div>
          <h1>{game.name}</h1>
          <p class="quiet">
            Conquer the world's central banks, with dice, for 2 to {game.side_names.length}.{" "}
            <RuleLink rule="hyper.map">Read the rules</RuleLink>
          </p>
        </div>
        <ActionButton icon="bot" action={() => practise(gameId)}>
          Practise against a bot
        </ActionButton>
      </div>
      <div class="stack loose">
        {mine.length > 0 && (
          <section class="card stack" aria-labelledby="my-tables">
            <h2 id="my-tables">Your tables and invitations</h2>
            <TableList tables={mine} />
          </section>
        )}
        <section class="card stack" aria-labelledby="open-tables">
          <h2 id="open-tables">Open tables</h2>
          <Loaded answer={posted}>
            {({ items, next_page_token }) => (
              <>
                {items.length === 0 && <Empty icon="swords" title="No table is waiting for players" />}
                <TableList tables={items} />
                <Pager paging={paging} next={next_page_token} />
              </>
            )}
          </Loaded>
        </section>
      </div>
      <NewTable game={game} />
      <SeasonPoints game={gameId} />
    </div>
  );
}

function TableList({ tables }: { tables: GameTable[] }) {
  return (
    <ul class="list">
      {tables.map((table) => (
        <li key={table.id}>
          <div class="grow">
            <PlayerLink id={table.host_id} />
            <p class="fine">{termsOf(table)}</p>
          </div>
          <a class="button small primary" href={`/table/${table.id}`}>
            {freeSeats(table) ? `${counted(freeSeats(table), "seat")} free` : "Full"}
          </a>
        </li>
      ))}
    </ul>
  );
}

function NewTable({ game }: { game: Game }) {
  const [mode, setMode] = useState("live");
  const [size, setSize] = useState("4");
  const [limit, setLimit] = useState(String(game.table?.round_limits[0]));
  const [teams, setTeams] = useState(false);
  const [friendly, setFriendly] = useState(false);
  const [posted, setPosted] = useState(true);
  const sizes = teams ? (game.table?.team_seats ?? []) : game.side_names.map((_, index) => index + 1).slice(1);
  const seats = sizes.find((each) => String(each) === size) ?? sizes[0];
  // 0 is no limit, and comes last.
  const limits = [...new Set(game.table?.round_limits)].sort((a, b) => (a || Infinity) - (b || Infinity));
  const time = game.modes.find((each) => each.id === mode);
  async function open() {
    const terms = { game: game.id, mode, seats, teams, friendly, posted, round_limit: Number(limit) };
    await asPlayer(async () => navigate(`/table/${(await call("OpenTable", terms)).id}`));
  }
  return (
    <section class="card stack new-table" aria-labelledby="new-table">
      <h2 id="new-table">Open a table</h2>
      <Form submit="Open the table" onSubmit={open}>
        <Choice label="Time" value={mode} options={game.modes.map(({ id, name }) => [id, name])} onChange={setMode} />
        {time && <p class="fine">Each has {timeControl(time)}.</p>}
        <Choice
          label="Seats"
          value={String(seats)}
          options={sizes.map((each) => [String(each), teams ? `${each / 2}v${each / 2}` : String(each)])}
          onChange={setSize}
        />
        <Choice
          label="Round limit"
          value={limit}
          options={limits.map((each) => [String(each), each ? String(each) : "None"])}
          onChange={setLimit}
        />
        <div>
          <Checkbox checked={teams} onChange={setTeams}>
            Clan against clan
          </Checkbox>
          <Checkbox checked={friendly} onChange={setFriendly}>
            A friendly, which moves no rating or points
          </Checkbox>
          <Checkbox checked={posted} onChange={setPosted}>
            List it here for anyone to join
          </Checkbox>
        </div>
        <p class="fine">At the table you can invite players, and fill seats with bots.</p>
      </Form>
    </section>
  );
}
