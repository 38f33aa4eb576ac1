"""Gathers the evidence once a season is over."""

import asyncio
import json

import httpx
from prometheus_client.parser import text_string_to_metric_families

from league_cli.bots.nostr import address_of
from league_cli.bots.programme import Offer
from league_cli.bots.traffic import GaveUp, found
from league_cli.client import Client, Json
from league_cli.local_league import LocalLeague
from league_cli.monitoring.coverage import queries_without_data
from league_cli.services import BACKENDS, SERVICES
from league_cli.simulation.evidence import Backlog, Evidence
from league_cli.simulation.season import Season
from league_cli.stack.health import LOOPBACK

PAGE_SIZE = 200


async def collect(league: LocalLeague, season: Season, offer: Offer, least_matches: int, faults: int) -> Evidence:
    scene, unsettled = season.scene, ""
    try:
        await season.stage.leap_to(0)
    except GaveUp as error:
        unsettled = str(error)
    admin = scene.admin
    audit_status, audit_output = await _audit(league)
    return Evidence(
        offer=offer,
        least_matches=least_matches,
        planned_faults=faults,
        journal=scene.journal,
        failures=season.stage.failures,
        server_errors=admin.traffic.server_errors,
        blows=season.saboteur.blows,
        matches=await _all(admin, "/matches"),
        promised=[await found(each.reader, each.path, page_size=PAGE_SIZE) for each in scene.journal.promises],
        facts=[json.loads(entry["body"])["fact"] for entry in await _all(admin, "/record")],
        ratings=await _ratings(admin),
        blocks=await _all(admin, "/seasons/1/blocks"),
        miners=await _all(admin, "/seasons/1/miners"),
        season=await admin.get("/seasons/1"),
        team_matches=await _all(admin, "/team-matches"),
        tournaments=[await _in_full(admin, each) for each in await _all(admin, "/tournaments")],
        payouts=[
            payout
            for listed in await _all(admin, "/admin/payout-lists")
            for payout in await _all(admin, f"/admin/payout-lists/{listed['id']}")
        ],
        unsettled=unsettled,
        backlogs={name: await _backlog(league, name, admin.http) for name in BACKENDS},
        received_msat={each: await season.wallets.received_msat(address_of(each)) for each in scene.troupe.by_id},
        audit_status=audit_status,
        audit_output=audit_output,
        queries_without_data=await _queries_without_data(league, season.began_s),
        restarts={each.name: each.restarts for each in league.state.processes},
        errors_logged=_errors_logged(league),
    )


async def _all(reader: Client, path: str, **query: object) -> list[Json]:
    return [each async for each in reader.items(path, **query)]


def _errors_logged(league: LocalLeague) -> list[str]:
    logs = [file for name in SERVICES for file in league.folder.logs.glob(f"{name}.log*")]
    lines = [line for file in logs for line in file.read_text(errors="replace").splitlines()]
    return [f"{line[:200]} … {line[-300:]}" for line in lines if '"level": "error"' in line]


async def _ratings(reader: Client) -> list[Json]:
    return [
        row
        for ladder in await _all(reader, "/ladders")
        for kind in ("casual", "rated")
        for row in await _all(reader, f"/ladders/{ladder['game']}/{ladder['mode']}", kind=kind)
    ]


async def _in_full(admin: Client, tournament: Json) -> Json:
    path = f"/tournaments/{tournament['id']}"
    return tournament | {
        "pairings": await _all(admin, f"{path}/pairings"),
        "entries": await _all(admin, f"{path}/entries"),
        "desk": (await admin.get(f"{path}/desk"))["items"],
        "pot": await admin.get(f"{path}/pot"),
    }


async def _backlog(league: LocalLeague, name: str, http: httpx.AsyncClient) -> Backlog | None:
    state = league.state
    (port,) = (each.health_port for each in state.processes if each.name == name)
    authorization = {"Authorization": f"Bearer {state.connections.service_token}"}
    try:
        text = (await http.get(f"http://{LOOPBACK}:{port}/metrics", headers=authorization)).raise_for_status().text
    except httpx.HTTPError:
        return None
    values = {sample.name: sample.value for each in text_string_to_metric_families(text) for sample in each.samples}
    return Backlog(
        *(values[f"league_{each}"] for each in ("outbox_age_seconds", "parked_messages", "consumer_lag_messages"))
    )


async def _queries_without_data(league: LocalLeague, since_s: float) -> list[str]:
    if "--monitoring" not in league.arguments:
        return []
    return [f"{name}: {query}" for name, query in (await queries_without_data(league.prometheus_url, since_s)).items()]


async def _audit(league: LocalLeague) -> tuple[int, str]:
    """As an outsider would run it."""
    process = await asyncio.create_subprocess_exec(
        *league.command,
        "audit",
        league.url,
        env=league.environment,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output, _ = await process.communicate()
    return await process.wait(), output.decode(errors="replace").strip()
