"""`league bench lists` leaves out no list and no filter, and counts what a plan read."""

import json
from collections import defaultdict

from league_cli.bench.lists.filling import Filling
from league_cli.bench.lists.plans import LARGE_ROWS, Reading, readings_in
from league_cli.bench.lists.probes import Probe, probes
from league_contracts import rpc
from league_contracts.reflection import methods

PAGING = {"page_size", "page_token"}


def fields_of(route):
    return set(route.request.DESCRIPTOR.fields_by_name)


def test_every_list_route_is_probed_with_each_of_its_filters():
    lists = [each for each in methods() if each.route and (each.name.startswith("List") or fields_of(each) & PAGING)]
    probed = defaultdict(set)
    for probe in probes(Filling(1_000_000, "veteran", 0), "newcomer", "match"):
        probed[probe.route] |= probe.choices.keys()
    assert rpc.ListMatches in lists
    assert [each.name for each in lists if each not in probed] == []
    assert {each.name: left for each in lists if (left := fields_of(each) - PAGING - probed[each])} == {}


def test_a_probe_asks_with_and_without_each_filter():
    probe = Probe(rpc.ListRatingHistory, {"id": ("a", "b"), "game": "chess", "kind": ("rated",)})
    assert list(probe.requests()) == [
        (f"/players/{player}/rating-history", query)
        for player in "ab"
        for query in ({"game": "chess"}, {"game": "chess", "kind": "rated"})
    ]


def test_rows_that_a_filter_drops_count_as_read_and_only_a_large_table_as_scanned():
    def node(kind, table, rows, dropped, loops=1):
        counts = {"Actual Rows": rows, "Rows Removed by Filter": dropped, "Actual Loops": loops}
        return {"Node Type": kind, "Relation Name": table, **counts}

    parts = [
        node("Seq Scan", "matches", 1, LARGE_ROWS),
        node("Seq Scan", "seasons", 3, 0),
        node("Index Scan", "participants", 0.5, 10, loops=1_000),
    ]
    top = {"Node Type": "Append", "Actual Rows": 504, "Shared Hit Blocks": 7, "Shared Read Blocks": 2, "Plans": parts}
    logged = json.dumps({"Query Text": "SELECT\n  1", "Plan": top}, indent=2)
    log = ["checkpoint complete", f"duration: 0.1 ms  plan:\n{logged}"]
    assert list(readings_in(log)) == [Reading("SELECT 1", LARGE_ROWS + 1 + 3 + 10_500, 9, ("matches",))]
