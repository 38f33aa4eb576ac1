"""Every route in proto/, called by those who may not, and then with generated requests."""

import random
import socket as tcp
from contextlib import closing
from dataclasses import replace
from ipaddress import ip_address
from urllib.parse import quote

import grpc
import pytest

from league_contracts import options_pb2, rpc
from league_contracts.reflection import field_options, methods
from league_gateway.http.routes import routed_methods
from league_runtime.caller import Caller
from tests.support.clans import found_clan
from tests.support.fuzzing import AWKWARD, mutated
from tests.support.lightning import Lightning, lnurl
from tests.support.payouts import finished_with_pot, publish_address
from tests.support.player import Player
from tests.support.probing.samples import NO_SUCH_ID, gentlest_first, noun_of, samples_of
from tests.support.probing.scene import HOUR_S, SETTINGS, Scene, guest_with_token
from tests.support.socket import FRAME_WORDS, usual_frames
from tests.support.tournament_play import IN_ROOMS, Running
from tests.support.tournaments import new_organiser

ROUTES = sorted(routed_methods(sandbox=True), key=gentlest_first)
CLOSED = [each for each in ROUTES if each.access != options_pb2.ACCESS_PUBLIC]
# They name another's thing, and are meant for any player.
OPEN_TO_STRANGERS = {rpc.AskToJoinClan, rpc.SignUp, rpc.ListMyHeats, rpc.ReportPlayer, rpc.JoinTable, rpc.LeaveTable}
ON_ANOTHERS_THING = [
    each
    for each in CLOSED
    if "{id}" in each.route.path and each.role != "admin" and each not in OPEN_TO_STRANGERS
    if not each.route.path.startswith("/api/v1/me/")
]


@pytest.fixture(scope="module")
def own(module_league):
    return module_league(SETTINGS, cups=True)


@pytest.fixture(scope="module")
def scene(own):
    return Scene(own)


@pytest.fixture(scope="module")
def rival(own):
    """An organiser and a clan's owner, with a `run` of their own, who has no part in the scene."""
    rival = new_organiser(own)
    found_clan(rival)
    rival.run = Running(own, 2, rival, **IN_ROOMS)
    return rival


def answers(scene, caller, routes, **options):
    """The status and the rule that each route gives for one real thing."""
    return {each.name: verdict(samples_of(scene, each)[0].send(caller, **options)) for each in routes}


def verdict(response):
    return response.status_code, response.json()["rule"] if response.is_error else None


def all_get(expected, found):
    assert found
    assert {name: got for name, got in found.items() if got != expected} == {}


@pytest.mark.rule("account.guests")
def test_without_a_sign_in_only_public_routes_answer(own, scene):
    as_services_say = dict(Caller(own.admin.id, ("admin",)).metadata())
    all_get((401, "account.guests"), answers(scene, own.guest, CLOSED, headers=as_services_say))
    for_players = [each for each in CLOSED if each.access != options_pb2.ACCESS_PLAYER_OR_GUEST]
    all_get((401, "account.guests"), answers(scene, guest_with_token(own), for_players))
    former = own.sign_in(own.admin_key)
    former.post("/sign-out")
    for caller in (former, Player(own.url, own.http, own.service_token)):
        assert {status for status, _ in answers(scene, caller, CLOSED).values()} == {401}


def test_a_route_for_the_holders_of_a_key_takes_no_token_instead(own, scene):
    keyed = [
        each
        for each in ROUTES
        if each not in CLOSED and any(field_options(field).header for field in each.request.DESCRIPTOR.fields)
    ]
    for caller in (own.guest, own.admin):
        assert {status for status, _ in answers(scene, caller, keyed).values()} == {401}


@pytest.mark.rule("account.roles")
def test_a_route_with_a_role_needs_that_role_and_an_admin_has_them_all(own, scene, rival):
    with_role = [each for each in CLOSED if each.role]
    claiming = {"headers": {"caller-roles": "admin"}}
    all_get((403, "account.roles"), answers(scene, own.sign_in(), with_role, **claiming))
    all_get((403, "account.roles"), answers(scene, rival, [each for each in with_role if each.role == "admin"]))
    for method in with_role:
        # Without ids or fields, so that the scene stays as it is.
        sample = samples_of(scene, method)[0]
        empty = replace(sample, in_path=dict.fromkeys(sample.in_path, NO_SUCH_ID), fields={})
        status, rule = verdict(empty.send(own.admin))
        assert (status < 500, status != 401, (status, rule) != (403, "account.roles")) == (True,) * 3, method.name


def test_a_suspended_player_keeps_only_the_routes_that_say_so(own, scene):
    suspended = new_organiser(own)
    own.admin.put(f"/admin/players/{suspended.id}/suspension", scope="everything", reason="Spam.")
    all_get((409, "account.suspend"), answers(scene, suspended, [each for each in CLOSED if not each.while_suspended]))


def test_no_read_shows_a_guest_or_a_stranger_what_is_private(own, scene, rival):
    def read_by(caller):
        reads = [sample for each in ROUTES if not each.writes for sample in samples_of(scene, each)]
        reads = [sample for sample in reads if sample.method != rpc.ForecastFormats]
        shown = [(sample.method.name, sample.send(caller).text) for sample in reads]
        return {what: name for name, text in shown for what, private in scene.private.items() if private in text}

    assert read_by(own.guest) == read_by(rival) == {}
    assert read_by(own.admin).keys() == {
        "a draft",
        "a dispute's text",
        "a link's label",
        "a report",
        "a winner's address",
    }


def test_an_id_from_anothers_tournament_is_unknown_in_ones_own(scene, rival):
    found = {
        sample.path: replace(sample, in_path=sample.in_path | {"id": rival.run.id}).send(rival).status_code
        for method in ON_ANOTHERS_THING
        # Every tournament numbers its pairings alike.
        if noun_of(method) == "tournaments" and method.route.path.count("{") > 1 and "pairing" not in method.route.path
        for sample in samples_of(scene, method)
        if "item_id" not in sample.in_path
    }
    assert {403, 404} & set(found.values())
    assert {path: status for path, status in found.items() if status not in (403, 404, 409)} == {}


def test_only_those_whose_thing_it_is_can_act_on_it(own, scene, rival):
    newcomer, guest, wrong = own.sign_in(), guest_with_token(own), {}
    for method in ON_ANOTHERS_THING:
        strangers = [rival] if method.role else [rival, newcomer]
        strangers += [guest] if method.access == options_pb2.ACCESS_PLAYER_OR_GUEST else []
        # An admin directs every tournament, and plays for nobody.
        strangers += [own.admin] if noun_of(method) != "tournaments" else []
        statuses = {sample.send(each).status_code for sample in samples_of(scene, method) for each in strangers}
        # A 409 is for a thing of the wrong kind, such as a move in a match room.
        if not (statuses <= {403, 404, 409} and statuses - {409}):
            wrong[method.name] = statuses
    assert wrong == {}

    # So the refusals were for who asked, and not for what was asked.
    def tells_them_apart(sample):
        refusal = sample.send(rival).text
        return any(sample.send(each).text != refusal for each in sample.people)

    known = [each for each in ON_ANOTHERS_THING if noun_of(each) in scene.things]
    assert [each.name for each in known if not any(map(tells_them_apart, samples_of(scene, each)))] == []


def test_an_operation_without_a_route_cannot_be_reached_from_outside(own):
    described = own.http.get(f"{own.url}/openapi.json").json()["paths"]
    served = {operation["operationId"] for path in described.values() for operation in path.values()}
    assert served == {each.name for each in methods() if each.access}
    as_admin = {"Authorization": f"Bearer {own.admin.token}"}
    for method in (each for each in methods() if not each.access):
        for prefix in ("", "/api/v1"):
            assert own.http.post(f"{own.url}{prefix}{method.path}", headers=as_admin).status_code == 404

    for service, (address,) in own.peers.items():
        assert ip_address(address.rpartition(":")[0]).is_loopback
        with grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
            for method in (each for each in methods() if each.served_by in (service, "")):
                for metadata in ([], [("authorization", as_admin["Authorization"])]):
                    call = channel.stream_stream(method.path)(iter([b""]), metadata=metadata, timeout=30)
                    assert call.code() == grpc.StatusCode.UNAUTHENTICATED, method.name


def check_sealed(league):
    """A sandbox refuses a relay and a wallet's server that are not its stand-ins. The launcher sets all other hosts."""
    with closing(tcp.create_server(("127.0.0.1", 0))) as decoy:
        place = f"127.0.0.1:{decoy.getsockname()[1]}"
        wallet, (relay,) = Lightning.of(league).wallet(), league.guest.get("/league")["relays"]
        uri = wallet.uri.replace(quote(relay, safe=""), quote(f"ws://{place}", safe=""))
        assert "outside this sandbox" in league.admin.refused("PUT", "/admin/league-wallet", uri=uri)["detail"]
        winners = [league.sign_in(), league.sign_in()]
        publish_address(league, winners[0], lnurl(f"https://{place}/pay"))
        payouts = finished_with_pot(league, winners, fixed_sats=[21]).payouts(refresh=True)
        assert not payouts[winners[0].id]["profile"]["address"]
        decoy.setblocking(False)
        with pytest.raises(BlockingIOError):
            decoy.accept()


def errors_logged(league):
    lines = [line for name in ("gateway", *league.peers) for line in league.log(name).splitlines()]
    return [line[-1_500:] for line in lines if '"level": "error"' in line]


def probe(league, number, later_s, **depth):
    """Gives the names of the operations that accepted a request."""
    # Imported late, because that takes a second.
    from tests.support.probing.generated import Generator

    check_sealed(league)
    errors_before = len(errors_logged(league))
    with closing(Generator(league)) as generator:
        scene = Scene(league)
        for method in ROUTES:
            generator.probe(scene, method, number, **depth)
            if method == rpc.SetOffer:
                league.admin.put("/admin/league", offer=scene.offer)
        generator.read_everything(scene)
        # What was accepted must not break a timer or a consumer either.
        league.advance(later_s)
    print(f"{generator.sent} requests, of which {generator.accepted.total()} were accepted")
    print("Never accepted:", *(each.name for each in ROUTES if not generator.accepted[each.name]))
    if faults := generator.faults + errors_logged(league)[errors_before:]:
        pytest.fail("\n".join(faults))
    return set(+generator.accepted)


def test_no_altered_frame_gets_a_5xx_or_ends_the_socket(own):
    match, (white, _) = own.start_game()
    chance, valid, statuses = random.Random(0), usual_frames(match["id"], white.token), set()
    for _ in range(10):
        with white.socket() as socket:
            # Within a burst of the limit on frames, and within that on their size.
            for _ in range(80):
                socket.send_raw(mutated(chance, valid, [*FRAME_WORDS, *AWKWARD])[:1_000])
            statuses |= {frame["problem"]["status"] for frame in socket.drain() if frame["type"] == "error"}
    assert 400 in statuses
    assert max(statuses) < 500


@pytest.mark.long
def test_no_generated_request_gets_a_5xx(fresh_league):
    accepted = probe(fresh_league(SETTINGS, cups=True), 1, HOUR_S, examples=1, edges=3)
    assert len(accepted) > 0.7 * len(ROUTES)
