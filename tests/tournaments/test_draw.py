import asyncio
from dataclasses import replace

import httpx
import pytest

from league_cli.stand_ins.blocks import hash_of, mined
from league_tournaments.draw import headers, sources
from league_tournaments.draw.esplora import Esplora
from league_tournaments.draw.headers import BadBlock, Header
from league_tournaments.draw.order import drawn_order, seeded
from league_tournaments.draw.settings import DrawSettings
from league_tournaments.signup.admission import alone

pytestmark = pytest.mark.rule("tournament.draw")

# Bitcoin's block 554,400, whose target has 74 zero bits.
HASH = "000000000000000000043c0b1ba0e06f1569ff7cebca6a78a84f4025712067ae"
HEADER = (
    "00004020d3b2d7d61ad2d95ffbd556d9e00f07877423600a8da015000000000000000000d192743a2c190a7421f92fefe92505579d7b8eda"
    "568cacee13b25751ac704c669d83195cf41e371721bae3e7"
)
NOW_S = 1_800_000_000
TIP = mined("11" * 32, NOW_S)
NEXT = mined(hash_of(TIP), NOW_S)


def test_a_real_header_is_read_and_believed():
    header = headers.checked(HEADER, HASH, 74)
    assert header.previous_hash == "00000000000000000015a08d0a60237487070fe0d956d5fb5fd9d21ad6d7b2d3"
    assert (header.time_s, header.target) == (1545175965, 0x371EF4 << 160)


@pytest.mark.parametrize(
    ("text", "block_hash", "zero_bits", "cause"),
    [
        (HEADER[:-2], HASH, 74, "other than a block header"),
        (HEADER[:-1] + "8", HASH, 74, "does not have the block's hash"),
        (HEADER[:-1] + "8", Header(HEADER[:-1] + "8").hash, 74, "without proof of work"),
        (HEADER, HASH, 75, "too little work"),
        (TIP.hex(), hash_of(TIP), DrawSettings().block_zero_bits, "too little work"),
    ],
    ids=range(5),
)
def test_a_header_that_proves_nothing_is_refused(text, block_hash, zero_bits, cause):
    with pytest.raises(BadBlock, match=cause):
        headers.checked(text, block_hash, zero_bits)


class Body(httpx.AsyncByteStream):
    def __init__(self, text):
        self.text = text

    async def __aiter__(self):
        if self.text is None:
            await asyncio.Event().wait()
        yield self.text.encode()


def source(*chain, instead=None, timeout_s=10):
    """Its first block has height 100. `instead` replaces answers by path: with a text, a status, or None to hang."""
    answers = {"/blocks/tip/height": str(99 + len(chain))}
    for height, header in enumerate(chain, 100):
        answers |= {f"/block-height/{height}": hash_of(header), f"/block/{hash_of(header)}/header": header.hex()}

    def answer(request):
        given = (answers | (instead or {})).get(request.url.path.removeprefix("/api"), 404)
        return httpx.Response(given) if isinstance(given, int) else httpx.Response(200, stream=Body(given))

    http = httpx.AsyncClient(transport=httpx.MockTransport(answer), trust_env=False)
    return Esplora(http, "https://blocks.test/api/", DrawSettings(block_zero_bits=8, block_timeout_s=timeout_s))


async def test_the_block_after_the_tip_is_had_once_it_is_mined():
    height, tip = await source(TIP).tip(NOW_S * 1000)
    assert (height, tip.hash) == (100, hash_of(TIP))
    assert await source(TIP).successor(101, tip) is None
    assert (await source(TIP, NEXT).successor(101, tip)).hash == hash_of(NEXT)


async def test_a_block_counts_if_a_rival_replaced_the_tip_but_not_if_it_is_from_elsewhere():
    rival, stranger = mined("11" * 32, NOW_S), mined("22" * 32, NOW_S)
    assert await source(rival, mined(hash_of(rival), NOW_S)).successor(101, Header(TIP.hex()))
    with pytest.raises(BadBlock, match="does not follow"):
        await source(stranger, mined(hash_of(stranger), NOW_S)).successor(101, Header(TIP.hex()))
    with pytest.raises(BadBlock, match="does not follow"):
        await source(TIP, NEXT).successor(101, Header(NEXT.hex()))


async def test_a_source_that_is_hours_behind_names_no_block():
    with pytest.raises(BadBlock, match="is behind"):
        await source(TIP).tip((NOW_S + 4 * 3600 + 1) * 1000)


@pytest.mark.parametrize(
    ("path", "answer", "cause"),
    [
        ("/blocks/tip/height", 429, "status 429"),
        ("/blocks/tip/height", 302, "status 302"),
        ("/blocks/tip/height", "<html>", "other than a height"),
        ("/blocks/tip/height", "1" * 1025, "far too long"),
        ("/blocks/tip/height", None, "in time"),
        ("/blocks/tip/height", "101", "its own newest block"),
        ("/block-height/100", "../../x", "other than a block hash"),
    ],
    ids=range(7),
)
async def test_a_source_that_misbehaves_is_named_by_what_it_did(path, answer, cause):
    with pytest.raises(BadBlock, match=cause):
        await source(TIP, instead={path: answer}, timeout_s=10 if answer else 0.01).tip(NOW_S * 1000)


async def test_of_several_sources_the_highest_tip_counts_and_one_that_fails_stops_nothing():
    down, lagging, ahead = (
        source(instead={"/blocks/tip/height": 500, "/block-height/101": 500}),
        source(TIP),
        source(TIP, NEXT),
    )
    assert await sources.highest_tip([down, lagging, ahead], NOW_S * 1000) == (101, Header(NEXT.hex()))
    assert await sources.successor([down, lagging, ahead], 101, Header(TIP.hex())) == Header(NEXT.hex())
    assert await sources.successor([down, lagging], 101, Header(TIP.hex())) is None


def misnumbered(height, *chain):
    """It calls its newest block by that height."""
    return source(*chain, instead={"/blocks/tip/height": str(height), f"/block-height/{height}": hash_of(chain[-1])})


@pytest.mark.parametrize("height", [5, 100, 102, 9_000_000])
async def test_a_source_that_lies_about_the_height_names_no_block_and_is_outvoted_by_two(height):
    liar, honest = misnumbered(height, TIP, NEXT), source(TIP, NEXT)
    with pytest.raises(BadBlock, match="disagrees"):
        await sources.highest_tip([liar, honest], NOW_S * 1000)
    assert await sources.highest_tip([liar, source(TIP), honest], NOW_S * 1000) == (101, Header(NEXT.hex()))


async def test_after_a_deep_reorganisation_the_block_counts_on_which_the_sources_agree():
    def reorganised(time_s):
        parent = mined("22" * 32, time_s)
        return parent, mined(hash_of(parent), time_s)

    tip, later, older = Header(TIP.hex()), reorganised(NOW_S + 600), reorganised(NOW_S - 600)
    assert await sources.successor([source(*later), source(*later)], 101, tip) == Header(later[1].hex())
    assert await sources.successor([source(*later), source(TIP)], 101, tip) is None
    for doubtful in ([source(*later)], [source(*older), source(*older)]):
        with pytest.raises(BadBlock, match="does not follow"):
            await sources.successor(doubtful, 101, tip)


def test_a_sandbox_keeps_only_the_sources_on_loopback():
    urls = ["https://blocks.test/api", "http://127.0.0.1:3000"]
    assert (sources.allowed(urls, sandbox=False), sources.allowed(urls, sandbox=True)) == (urls, urls[1:])


def test_the_order_is_that_of_the_hashes_of_block_and_key():
    # By `printf %s:%s $HASH $KEY | sha256sum`.
    assert [key[0] for key in drawn_order(HASH, [digit * 64 for digit in "abcde"])] == list("cebda")


def drawn(names, team_size, withdrawn=""):
    ordered = [replace(alone(name, 0), status="withdrawn" if name in withdrawn else "entered") for name in names]
    return [
        ("".join(each.player_ids), each.status, each.seed)
        for each in seeded(ordered, team_size)
        if each.status != "teamed"
    ]


def test_mixed_teams_are_slices_of_the_order_and_the_rest_are_reserves():
    assert drawn("abcdefg", 3) == [("g", "reserve", None), ("abc", "entered", 1), ("def", "entered", 2)]


def test_a_withdrawal_before_the_block_changes_no_other_seed():
    assert drawn("abc", 1, withdrawn="a") == [("a", "withdrawn", 1), ("b", "entered", 2), ("c", "entered", 3)]
    assert drawn("abcdefg", 3, withdrawn="ae") == [("bcg", "entered", 1), ("def", "withdrawn", 2)]
