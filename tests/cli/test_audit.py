import hashlib
import json
from dataclasses import asdict

import httpx
import pytest
from typer.testing import CliRunner

from league_cli.audit.findings import Disagreement, Unreadable
from league_cli.audit.record import Auditor
from league_cli.audit.site import audit_site
from league_cli.audit.sources import Site, links_in
from league_cli.main import build_app
from league_rating.record.facts import Admission, NewAccount
from tests.rating.records import ANN, BLOCK_ZERO, BOB, CAT, DAN, DAY, Story, links_of, record_of, result

MATE = ("f2f3", "e7e5", "g2g4", "d8h4")
SHUFFLE = ("g1f3", "g8f6", "f3g1", "f6g8") * 2
# White is to move and has a queen; Black has a bare king.
QUEEN = {"setup": {"fen": "8/8/4k3/8/8/8/3Q4/4K3 w - - 0 1"}, "moves": ("d2d1", "e6e7")}
HONEST = record_of(
    NewAccount(player_id=ANN),
    Admission(match_id="mate", game="chess", mode="blitz", kind="rated", sides=result("mate", "aborted").sides),
    result("mate", "0-1", reason="checkmate", moves=MATE),
    result("resigned", white=CAT),
    result("resigned", "void", white=CAT, revision=2),
)


@pytest.fixture
def audit(tmp_path):
    def run(content, *options):
        path = tmp_path / "record.jsonl"
        lines = (json.dumps(link if isinstance(link, dict) else asdict(link)).encode() + b"\n" for link in content)
        path.write_bytes(content if isinstance(content, bytes) else b"".join(lines))
        return CliRunner().invoke(build_app("audit"), ["audit", str(path), *options])

    return run


def rehashed(bodies):
    """A chain as a careful forger would make it."""
    links, previous = [], "0" * 64
    for number, body in enumerate(bodies, 1):
        digest = hashlib.sha256((previous + body).encode()).hexdigest()
        links.append({"number": number, "body": body, "previous_hash": previous, "hash": digest})
        previous = digest
    return links


def edited(number, old, new):
    bodies = [link.body for link in HONEST]
    assert old in bodies[number - 1]
    bodies[number - 1] = bodies[number - 1].replace(old, new, 1)
    return bodies


def test_an_honest_record_agrees(audit):
    done = audit(HONEST)
    assert done.exit_code == 0
    assert "Entries: 7. Matches replayed: 2. Ratings: 2." in done.output
    assert HONEST[-1].hash in done.output


@pytest.mark.parametrize(
    ("links", "finding"),
    [
        (HONEST[:3] + HONEST[4:], "Entry 4: it is missing"),
        (HONEST[1:], "Entry 1: it is missing"),
        (HONEST + HONEST[-1:], "Entry 8: it is missing"),
        ([*HONEST[:2], asdict(HONEST[2]) | {"body": HONEST[2].body.replace(ANN, DAN)}], "Entry 3: its hash"),
        (rehashed(edited(3, ANN, DAN))[:3] + HONEST[3:], "Entry 4: its previous_hash"),
    ],
)
def test_a_broken_chain_is_named(audit, links, finding):
    done = audit(links)
    assert done.exit_code == 1
    assert finding in done.output


@pytest.mark.parametrize(
    ("edit", "finding"),
    [
        ((5, '"after":1020', '"after":1021'), f"Entry 5 (match mate): it records a win that takes {BOB} from 1000"),
        ((1, '"provisional_k":40', '"provisional_k":42'), "Entry 5 (match mate): it records a loss"),
        ((5, '"d8h4"', '"d8h5"'), "the move d8h5 at ply 3 is not legal"),
        ((5, '"kind":"casual"', '"kind":"friendly"'), "it is friendly, but was admitted as casual"),
        ((4, '"kind":"casual"', '"kind":"rated"'), "Entry 4: it settles the kind as rated"),
        ((7, '"reversal":true', '"reversal":false'), "Entry 7 (match resigned): it records a win"),
        ((7, '"e7e5"', '"e7e6"'), "not those of the match's earlier revision"),
        ((6, '"recorded_ms":5005', '"recorded_ms":1'), "Entry 6: it was recorded earlier"),
        ((3, '"number":3', '"number":9'), "Entry 3: its body is that of entry 9"),
        ((3, '"player_id"', '"name":"Ann","player_id"'), "Entry 3: its body is not an entry"),
        ((3, '"number":3', '"number":7,"number":3'), "Entry 3: its body is not canonical"),
        ((3, "{", ""), "Entry 3: its body is not JSON"),
    ],
)
def test_a_forgery_with_recomputed_hashes_is_named(audit, edit, finding):
    done = audit(rehashed(edited(*edit)))
    assert done.exit_code == 1
    assert finding in done.output


def season_with_a_block():
    story = Story(min_moves=1, race_min_moves=1, race_history_games=0)
    story.join(ANN, "bitcoinia")
    story.join(BOB, "etheryst")
    match = story.start()
    story.wait(DAY)
    story.finish(match, moves=1)
    return [link.body for link in links_of(story.told)]


def test_an_honest_season_agrees(audit):
    done = audit(rehashed(season_with_a_block()))
    assert (done.exit_code, "Season 1: 1 blocks, 2100 sats, 1 race games." in done.output) == (0, True)


@pytest.mark.parametrize(
    ("index", "old", "new", "finding"),
    [
        (-1, '"reward_sats":2100', '"reward_sats":4200', "it records the `block`"),
        (-1, '"points":[1000000', '"points":[2000000', "it records the `race`"),
        (-1, '"first_mover_moves":1', '"first_mover_moves":20', "the first mover made 1 moves"),
        (-1, '"forfeit":false', '"forfeit":true', "only a ruling can make a forfeit"),
        (-1, '"mode":"blitz"', '"mode":"daily"', "not those that were admitted"),
        (-1, BOB, CAT, "not those that were admitted"),
        (-1, f'"occurred_ms":{BLOCK_ZERO + DAY}', f'"occurred_ms":{BLOCK_ZERO}', "does not fit the end"),
        (-1, f'"finished_ms":{BLOCK_ZERO + DAY}', f'"finished_ms":{BLOCK_ZERO - DAY}', "before it was admitted"),
        (-1, f'"recorded_ms":{BLOCK_ZERO + DAY}', f'"recorded_ms":{BLOCK_ZERO}', "recorded before it occurred"),
        (-2, f'"occurred_ms":{BLOCK_ZERO}', f'"occurred_ms":{BLOCK_ZERO - DAY}', "dated back"),
    ],
)
def test_forged_sats_and_points_are_named(audit, index, old, new, finding):
    bodies = season_with_a_block()
    assert old in bodies[index]
    bodies[index] = bodies[index].replace(old, new)
    done = audit(rehashed(bodies))
    assert (done.exit_code, finding in done.output) == (1, True), done.output


def test_a_result_cannot_count_twice(audit):
    bodies = [link.body for link in HONEST[:5]]
    done = audit(rehashed([*bodies, bodies[4].replace('"number":5', '"number":6')]))
    assert (done.exit_code, "Entry 6 (match mate): it repeats" in done.output) == (1, True)


@pytest.mark.parametrize(
    "game",
    [
        result("m", "1/2-1/2", reason="repetition", moves=SHUFFLE),
        result("m", "1/2-1/2", reason="agreement"),
        result("m", "0-1", reason="timeout"),
        result("m", "1/2-1/2", reason="timeout", **QUEEN),
        result("m", "1/2-1/2", reason="disconnect", **QUEEN),
        result("m", "1-0", reason="disconnect"),
        result("m", "aborted", reason="no-first-move", moves=("e2e4",)),
        result("m", "aborted", moves=()),
        result("m", "1-0", moves=MATE, revision=2),
    ],
)
def test_every_honest_ending_agrees(audit, game):
    assert audit(record_of(game)).exit_code == 0


@pytest.mark.parametrize(
    ("game", "finding"),
    [
        (result("m", "1-0", reason="checkmate", moves=MATE), "1-0 by checkmate, but the moves give 0-1 by checkmate"),
        (result("m", "1-0", moves=MATE), "but the moves give 0-1 by checkmate"),
        (result("m", "0-1", reason="checkmate", moves=MATE[:3]), "cannot follow"),
        (result("m", "1-0", moves=(*SHUFFLE, "e2e4")), "e2e4 at ply 8 comes after the end"),
        (result("m", "1-0", reason="timeout"), "1-0 by timeout, which cannot follow"),
        (result("m", "0-1", reason="timeout", **QUEEN), "cannot follow"),
        (result("m", "1/2-1/2", reason="disconnect"), "cannot follow"),
        (result("m", "1-0", reason="agreement"), "cannot follow"),
        (result("m", "1/2-1/2"), "cannot follow"),
        (result("m", "1-0", moves=("e2e4",)), "cannot follow"),
        (result("m", "aborted", reason="no-first-move"), "aborted by no-first-move, which cannot follow"),
        (result("m", "1-0", reason="ruling", moves=MATE), "the first is not"),
        (result("m", "void"), "only a ruling can void"),
        (result("m", "1-0", status="aborted"), "it is aborted, but its sides have places"),
        (result("m", setup={"fen": 7}), "no game can start from its setup"),
    ],
)
def test_a_result_that_does_not_fit_its_moves_is_named_though_hashes_and_ratings_fit(audit, game, finding):
    done = audit(record_of(game))
    assert done.exit_code == 1
    assert "Entry 3 (match m): " in done.output
    assert finding in done.output


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "holds no entries"),
        (b"<html>", "Line 1 of"),
        (b"\xff\xfe\x00", "Line 1 of"),
        (json.dumps(asdict(HONEST[0])).encode() + b'\n{"number": 2, "bo', "Line 2 of"),
        (b'{"number": "1"}', "number: Input should be a valid integer"),
        (b"x" * (4 * 2**20 + 1), "over 4 MiB"),
        (rehashed(edited(3, '"rules":1', '"rules":2')), "version 2 of the rules"),
        (record_of(result("m", game="go")), "no referee for go"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_input_gets_no_verdict(audit, content, complaint):
    done = audit(content)
    assert done.exit_code == 2
    assert complaint in done.stderr


def test_a_missing_file_is_named(tmp_path):
    done = CliRunner().invoke(build_app("audit"), ["audit", str(tmp_path / "absent")])
    assert (done.exit_code, "absent cannot be read" in done.stderr) == (2, True)


def row(player_id, rating, position, wins, losses):
    tally = {"results": wins + losses, "wins": wins, "draws": 0, "losses": losses}
    return {"player_id": player_id, "rating": rating, "position": position, **tally}


LIVE = record_of(result("a"), result("b", white=CAT, black=DAN), result("c", "0-1", white=DAN, black=BOB))
TOP = [row(CAT, 1020, 1, 1, 0), row(ANN, 1020, 1, 1, 0)]
REST = [row(BOB, 1000, 3, 1, 1), row(DAN, 960, 4, 0, 2)]


def site_serving(blitz_pages, rapid=()):
    """A league whose record grows by a game with each ladder page, and which is busy at first."""
    pages, state = list(blitz_pages), {"length": 3, "busy": True}

    def answer(request):
        if state.pop("busy", False):
            return httpx.Response(429, headers={"Retry-After": "0"})
        if request.url.path == "/api/v1/record":
            after = int(request.url.params["after"])
            # Once games are ending, it is always further on than the last ladder page.
            links = LIVE[after : 3 if state["length"] == 3 else None]
            return httpx.Response(200, json={"items": [asdict(links[0])], "next_page_token": "more" * (len(links) > 1)})
        is_blitz = request.url.path.endswith("chess/blitz")
        state["length"] += is_blitz
        items = pages.pop(0) if is_blitz else rapid if request.url.path.endswith("chess/rapid") else []
        page = {"items": items, "next_page_token": "more" * bool(is_blitz and pages), "record_length": state["length"]}
        return httpx.Response(200, json=page)

    return Site("http://league.test/", httpx.Client(transport=httpx.MockTransport(answer)))


def test_ladders_are_compared_at_the_moment_of_each_page_while_games_end():
    auditor = Auditor()
    audit_site(site_serving([TOP, REST]), auditor, None)
    assert auditor.head.hash == LIVE[-1].hash


@pytest.mark.parametrize(
    ("pages", "rapid", "finding"),
    [
        ([TOP, [row(BOB, 1001, 3, 1, 1), REST[1]]], [], f"blitz ladder shows {BOB} in position 3 at 1001"),
        ([[TOP[0], row(ANN, 1020, 2, 1, 0)], REST], [], f"shows {ANN} in position 2"),
        ([TOP[:1], REST], [], f"where the record gives {ANN}"),
        ([TOP, REST[:1]], [], f"shows nobody, where the record gives {DAN}"),
        ([TOP, REST], TOP, "rapid ladder shows .* where the record gives nobody"),
    ],
)
def test_a_ladder_that_is_not_the_records_is_named_and_the_download_is_kept(tmp_path, pages, rapid, finding):
    with pytest.raises(Disagreement, match=finding):
        audit_site(site_serving(pages, rapid), Auditor(), tmp_path / "saved")
    assert list(links_in(tmp_path / "saved")) == LIVE[:3]


@pytest.mark.parametrize(
    ("response", "complaint"),
    [
        (httpx.Response(404), "answered 404"),
        (httpx.Response(503, headers={"Retry-After": "0"}), "answered 503"),
        (httpx.Response(301, headers={"Location": "https://league.test/"}), "points to"),
        (httpx.Response(200, text="<html>"), "not a league's"),
        (httpx.Response(200, json={"items": [], "next_page_token": "more"}), "does not serve them"),
    ],
)
def test_a_site_that_serves_no_record_is_named_and_an_earlier_download_stays(tmp_path, response, complaint):
    (saved := tmp_path / "saved").write_text("earlier")
    site = Site("http://league.test", httpx.Client(transport=httpx.MockTransport(lambda _: response)))
    with pytest.raises(Unreadable, match=complaint):
        audit_site(site, Auditor(), saved)
    assert saved.read_text() == "earlier"
