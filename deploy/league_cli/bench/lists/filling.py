"""Writes a large league's rows straight into the tables. Playing a million matches would take days."""

import asyncio
from dataclasses import dataclass
from importlib.resources import files
from string import Template

import asyncpg
import msgspec

from league_cli.services import BACKENDS
from league_contracts.score_weeks import Week
from league_gameplay.refereed.progress import Event
from league_gameplay.rooms.machine.room import Entry, Party, Room
from league_gameplay.rooms.machine.terms import duel_terms
from league_gameplay.rooms.settings import RoomSettings
from league_gameplay.teams.team import Squad, TeamMatch
from league_runtime.instant import Instant
from league_runtime.packages import package_of
from league_tournaments.formats.options import Options
from league_tournaments.store import TERMS
from league_tournaments.tournament import Terms

# The made-up matches and entries of the record are numbered from here, after the sandbox's real ones.
FIRST_NUMBER = 1_000
PAID_SEASON = 99
AT_ONCE = 2
ROOMY = {"work_mem": "256MB", "maintenance_work_mem": "512MB", "jit": "off"}
# Building them afterwards is quicker than keeping them up row by row. The services' jobs need the partial ones.
PLAIN_INDEXES = """
    SELECT indexrelid::regclass::text, pg_get_indexdef(indexrelid) FROM pg_index JOIN pg_class ON oid = indexrelid
    WHERE relnamespace = current_schema()::regnamespace AND NOT indisunique AND indpred IS NULL"""
TABLES = "SELECT string_agg(quote_ident(tablename), ', ') FROM pg_tables WHERE schemaname = current_schema()"


@dataclass(frozen=True)
class Filling:
    matches: int
    veteran_id: str
    now_ms: int

    @property
    def tournaments(self) -> int:
        return self.matches // 100

    @staticmethod
    def id_of(kind: str, number: int) -> str:
        return f"{kind}-{number:08}"

    @staticmethod
    def player_id(number: int) -> str:
        """As in fill/common.sql."""
        return f"{number * 2654435761 % 2**32:08x}" * 8

    async def write(self, admin_url: str) -> None:
        turns = asyncio.Semaphore(AT_ONCE)

        async def in_turn(service: str) -> None:
            async with turns:
                await self._write_for(service, admin_url)

        await asyncio.gather(*map(in_turn, BACKENDS))

    async def _write_for(self, service: str, admin_url: str) -> None:
        # As a replica, it checks no foreign key and fires no trigger.
        session = {"search_path": package_of(service), "session_replication_role": "replica"}
        connection = await asyncpg.connect(admin_url, server_settings=session | ROOMY)
        try:
            indexes = await connection.fetch(PLAIN_INDEXES)
            for name, _ in indexes:
                await connection.execute(f"DROP INDEX {name}")
            for name in ("common", service):
                script = files(__package__).joinpath(f"fill/{name}.sql").read_text(encoding="utf-8")
                await connection.execute(Template(script).substitute(self._values(service)))
            for _, definition in indexes:
                await connection.execute(definition)
            await connection.execute(f"VACUUM (ANALYZE) {await connection.fetchval(TABLES)}")
        finally:
            await connection.close()

    def _values(self, service: str) -> dict[str, object]:
        return {
            "matches": self.matches,
            "players": self.matches // 20,
            "clans": self.matches // 1_000,
            "tournaments": self.tournaments,
            "events": self.matches if service == "gameplay" else self.matches // 20,
            "veteran": self.veteran_id,
            "now_ms": f"{self.now_ms}::bigint",
            "week": Week.at(self.now_ms).id,
            "first_number": FIRST_NUMBER,
            "paid_season": PAID_SEASON,
            **self._states(),
        }

    def _states(self) -> dict[str, str]:
        """Lists filter by columns and only show these, so one of each serves all rows."""
        at, players = Instant(self.now_ms, self.now_ms), [(self.player_id(1),), (self.player_id(2),)]
        parties = tuple(Party(each, each) for each in players)
        terms = duel_terms("aoe2", RoomSettings.model_validate({}))
        log = (Entry("opened", None, self.now_ms),)
        squads = tuple(Squad(self.id_of("clan", side), each) for side, each in enumerate(players))
        last = Event(1, "end", 0, None, 0, 0, 0, 0, 0, self.now_ms)._asdict()
        states = {
            "summary": {"last": last, "moves": [], "movers": [], "move_clocks_ms": [], "remaining_ms": [0, 0]},
            "room": Room("made-up", "aoe2", "1v1", "casual", "", terms, parties, 0, at, self.now_ms, log=log),
            "team_match": TeamMatch("made-up", "chess", "rated", 2, squads, 0, 0, 0, "", at),
            "terms": TERMS.dump_python(Terms("chess", "blitz", "swiss", "players", Options(), max_entries=16)),
        }
        return {name: msgspec.json.encode(state).decode() for name, state in states.items()}
