"""What a seed makes of a simulated season, and how its bots bear an outage."""

import httpx
import pytest

from league_cli.bots.persistent import Persistent
from league_cli.bots.programme import Offer
from league_cli.commands.simulate import season
from league_cli.errors import CommandError
from league_cli.services import SERVICES
from league_cli.simulation.aiming import keeps_busy
from league_cli.simulation.schedule import SERVERS, schedule
from league_cli.simulation.stage import LEAP
from league_runtime.refusal import Refusal

MODES = [{"id": "blitz", "live": True, "players_a_side": 1}]
TABLE = {"factions": [], "round_limits": [21], "team_seats": [4, 6]}
GAME = {
    "id": "chess",
    "table": TABLE,
    "name": "Chess",
    "kind": "refereed",
    "modes": MODES,
    "formats": ["swiss"],
    "best_of": [],
}
TIMED = {"id": "tmnf", "name": "TrackMania", "kind": "score", "modes": [], "formats": [], "best_of": []}
OFFER = Offer([GAME], [GAME], ["chess"], [GAME, TIMED], [{"id": "swiss", "name": "Swiss", "options": []}])


def outline(seed, with_faults=True):
    days = schedule(OFFER, seed, 2_000, with_faults).days
    return [[act.name for act in day.acts] for day in days], [day.faults for day in days]


def test_a_seed_gives_one_schedule_whose_acts_the_faults_do_not_change():
    assert outline(1) == outline(1) != outline(2)
    acts, faults = outline(1, with_faults=False)
    assert (acts, any(faults)) == (outline(1)[0], False)


def test_a_full_season_both_kills_and_pauses_every_service_and_server():
    faults = [fault for day in outline(3)[1] for fault in day.values()]
    assert len(faults) >= 30
    assert {(each.harm, each.process) for each in faults} == {
        (harm, process) for harm in ("kill", "pause") for process in ("kafka", "postgres", "redis", *SERVICES)
    }


@pytest.mark.parametrize(
    ("write", "busy"),
    [
        ("ply 3 of k7Qm2xTz9aBc", {"gateway", "gameplay", "postgres"}),
        ("PUT /tournaments/k7Qm2xTz9aBc/pot/wallet", {"gateway", "payouts", *SERVERS}),
        ("POST /matches/k7Qm2xTz9aBc/resign", {"gateway", "gameplay", "rating", "accounts", *SERVERS}),
        (LEAP, {*SERVICES, *SERVERS}),
    ],
)
def test_a_fault_waits_for_a_write_that_its_victim_has_a_part_in(write, busy):
    assert {each for each in (*SERVICES, *SERVERS) if keeps_busy(write, each)} == busy


def test_a_folder_that_holds_something_is_not_made_a_sandbox(tmp_path):
    (tmp_path / "precious").write_text("")
    with pytest.raises(CommandError, match="not an empty folder"):
        season(keep=tmp_path)


async def test_a_write_is_repeated_under_one_key_until_it_is_answered():
    statuses, keys = [None, 500, 200, 409], []

    def answer(request):
        keys.append(request.headers["Idempotency-Key"])
        if not (status := statuses.pop(0)):
            raise httpx.ReadError("The connection was lost.")
        return httpx.Response(status, json={"detail": "As it is."})

    async with httpx.AsyncClient(transport=httpx.MockTransport(answer)) as http:
        bot = Persistent("http://league.example", http)
        await bot.post("/queue")
        with pytest.raises(Refusal):
            await bot.post("/queue")
    assert keys[0] == keys[1] == keys[2] != keys[3]
    assert (bot.traffic.acknowledged_writes, bot.traffic.server_errors) == (1, ["POST /queue: As it is."])
