import json
import re

import pytest

from league_contracts import options_pb2, rpc
from league_contracts.accounts_pb2 import ListPlayersRequest, SetOfferRequest, SignInRequest, UpdateMeRequest
from league_contracts.gameplay_pb2 import Match
from league_contracts.gateway_pb2 import PlayMoveRequest
from league_contracts.json_form import FormError, fill, from_query, to_json
from league_contracts.reflection import methods
from league_gateway.http.openapi import document
from league_gateway.http.routes import routed_methods


def test_json_has_numbers_for_long_integers_null_for_unset_and_zero_values():
    shown = to_json(Match(started_ms=2**45, view='{"fen": "x"}', turn=0))
    assert (shown["started_ms"], shown["view"], shown["turn"]) == (2**45, {"fen": "x"}, 0)
    assert (shown["result"], shown["clock"], shown["draw_offer"]) == (None, None, None)
    assert (shown["id"], shown["moves"], shown["revision"]) == ("", [], 0)


@pytest.mark.parametrize(
    ("kind", "values", "complaint"),
    [
        (PlayMoveRequest, {"ply": "0"}, "`ply` must be a number"),
        (PlayMoveRequest, {"ply": True}, "`ply` must be a number"),
        (PlayMoveRequest, {"ply": 0.5}, "`ply` must be a whole number"),
        (PlayMoveRequest, {"ply": 2**31}, "`ply` must be a whole number"),
        (PlayMoveRequest, {"move": 4}, "`move` must be a string"),
        (PlayMoveRequest, {"move": "e" * 101}, "`move` has 101 characters, and may have 100"),
        (PlayMoveRequest, {"mvoe": "e4"}, "`mvoe` is not a field here. The fields are: id, ply, move"),
        (UpdateMeRequest, {"name": "a\0"}, "null character"),
        (ListPlayersRequest, {"ids": "a"}, "`ids` must be a list"),
        (ListPlayersRequest, {"ids": ["a"] * 201}, "at most 200"),
        (ListPlayersRequest, {"online": 1}, "true or false"),
        (SetOfferRequest, {"offer": {"clubs": [{"name": 1}]}}, "`offer.clubs.name` must be a string"),
        (SetOfferRequest, {"offer": []}, "`offer` must be an object"),
        (SignInRequest, {"authorization": "Nostr x"}, "`authorization` is not a field"),
    ],
)
def test_a_wrong_value_is_named(kind, values, complaint):
    with pytest.raises(FormError, match=re.escape(complaint)):
        fill(kind(), values)


def test_a_query_string_is_read_by_the_types_of_the_fields():
    pairs = [("ids", "1"), ("ids", "2"), ("online", "True"), ("page_size", "7"), ("query", "true")]
    values = from_query(ListPlayersRequest.DESCRIPTOR, pairs)
    assert values == {"ids": ["1", "2"], "online": True, "page_size": 7, "query": "true"}


def test_only_declared_operations_have_routes_and_a_real_league_has_no_sandbox_ones():
    assert {rpc.StartMatch, rpc.Authenticate, rpc.CreateAdminLink, rpc.Pulse}.isdisjoint(routed_methods(sandbox=True))
    sandbox_only = {rpc.AdvanceClock, rpc.SignInToDemo, rpc.CreateSandboxWallet, rpc.PaySandboxTopUp}
    assert set(routed_methods(True)) - set(routed_methods(False)) == sandbox_only


def test_every_admin_path_needs_an_admin_and_every_admin_write_takes_a_reason():
    for method in routed_methods(sandbox=True):
        assert method.route.path.startswith("/api/v1/admin/") == (method.access == options_pb2.ACCESS_ADMIN)
        if method.role and method.writes:
            assert "reason" in method.request.DESCRIPTOR.fields_by_name, method.name


def test_operation_names_and_routes_are_unique():
    routes = [(each.route.verb, re.sub(r"{\w+}", "{}", each.route.path)) for each in routed_methods(sandbox=True)]
    assert len(set(routes)) == len(routes)
    files = {each.request.DESCRIPTOR.file for each in methods()}
    assert len(methods()) == sum(len(service.methods) for file in files for service in file.services_by_name.values())


def test_the_openapi_document_describes_every_route_and_resolves():
    described = document(routed_methods(sandbox=True))
    operations = [operation for path in described["paths"].values() for operation in path.values()]
    assert len(operations) == len(routed_methods(sandbox=True))
    assert all(operation["description"] for operation in operations)
    assert set(re.findall(r"#/components/schemas/(\w+)", json.dumps(described))) == set(
        described["components"]["schemas"]
    )
