"""What only an earlier head or an outside block source can show: a forgery that is sound in itself."""

import asyncio
import json
from dataclasses import asdict
from functools import partial
from pathlib import Path

import httpx
import msgspec
import pytest
from nostr_sdk import PublicKey
from typer.testing import CliRunner

from league_accounts.notary import wording
from league_cli.audit import head_sources, sources
from league_cli.audit.block_source import BlockSource
from league_cli.audit.findings import Disagreement, Unreadable
from league_cli.audit.record import Auditor
from league_cli.audit.site import signed_by_site
from league_cli.audit.sources import Site, links_in
from league_cli.main import build_app
from league_contracts.record_pb2 import SignatureDue
from league_runtime.nostr.event import signed
from league_runtime.nostr.relay import talking_to
from tests.accounts.test_message_delivery import servers  # noqa: F401
from tests.cli.tournament_records import BLOCK, Held, audit_file, easy_block
from tests.rating.records import ANN, record_of, result

SECRET, OTHER_SECRET = b"\1" * 32, b"\2" * 32
HELD = Held("swiss", 4)
HONEST = record_of(result("m", "1-0"), *HELD.facts)
# The loser has become the winner, with the ratings to match.
REWRITTEN = record_of(result("m", "0-1"), *HELD.facts)
REDRAWN = record_of(result("m", "1-0"), *Held("swiss", 4, block=easy_block(2)).facts)


def note(link, secret=SECRET, at_s=1_800_000_000, **entry_list):
    what = "entry-list" if entry_list else "head"
    due = SignatureDue(what=what, entry_number=link.number, entry_hash=link.hash, **entry_list)
    return signed(secret, at_s, 1, wording.tags_of(due), wording.text_of(due, "https://league.example"))


NOTE = note(HONEST[-1])
KEY, AS_JSON = NOTE.pubkey, msgspec.json.decode(NOTE.as_json())


@pytest.fixture
def audit(tmp_path):
    return partial(audit_file, tmp_path)


@pytest.fixture
def file_of(tmp_path):
    def write(text):
        (path := tmp_path / "head.json").write_text(text)
        return path

    return write


@pytest.mark.parametrize(
    "form",
    [
        NOTE.as_json(),
        json.dumps(AS_JSON, indent=2),
        f"{NOTE.as_json()}\n" * 2,
        json.dumps({"items": [{"event": AS_JSON}]}),
    ],
    ids=["event", "indented", "lines", "page"],
)
def test_a_signed_head_shows_a_rewritten_result(audit, file_of, form):
    options = ("--head", file_of(form), "--key", PublicKey.parse(KEY).to_bech32())
    assert "Published heads that it holds: 1. The latest is entry 5." in audit(HONEST, *options).output
    assert audit(REWRITTEN).exit_code == 0
    done = audit(REWRITTEN, *options)
    assert (done.exit_code, "but the head that was signed on 2027-01-15 at 08:00 UTC" in done.output) == (1, True)


def test_a_plain_head_holds_in_a_longer_record_and_shows_one_that_is_rewritten_or_cut(audit):
    head = ("--head", f"3:{HONEST[2].hash}")
    assert audit(HONEST, *head).exit_code == 0
    for links, finding in ((REWRITTEN, "Entry 3 (match m): its hash is"), (HONEST[:2], "It ends with entry 2")):
        done = audit(links, *head)
        assert (done.exit_code, finding in done.output) == (1, True), done.output


def test_a_signed_entry_list_must_be_that_of_the_entry_which_it_names(audit, file_of):
    listed = HELD.facts[0]
    for keys, exit_code in ((listed.keys, 0), ((*listed.keys[1:], ANN), 1)):
        signed_list = note(HONEST[3], tournament_id="t", keys=keys, secret_hash=listed.secret_hash)
        assert audit(HONEST, "--head", file_of(signed_list.as_json())).exit_code == exit_code


def test_the_note_for_the_longest_entry_list_is_small():
    event = note(HONEST[3], tournament_id="t", keys=[ANN] * 4_096, secret_hash=ANN)
    assert ("4096 entries" in event.content, len(event.as_json()) < 1_000) == (True, True)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "holds no signed head"),
        ("<html>", "is not JSON"),
        ("[1]", "something other than a Nostr event"),
        (NOTE.as_json().replace('"5"', '"4"'), "with a valid signature"),
        (note(HONEST[-1], OTHER_SECRET).as_json(), "holds a note of the key"),
        (signed(SECRET, 1, 1, (("t", "blockzero-record"), ("head",)), "").as_json(), "names no head"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_signed_head_gets_no_verdict(audit, file_of, text, complaint):
    done = audit(HONEST, "--head", file_of(text), "--key", KEY)
    assert (done.exit_code, complaint in done.stderr) == (2, True), done.output


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (("--head", "5:abc"), "takes NUMBER:HASH or a file"),
        (("--key", "npub1"), "--key takes"),
        (("--relay", "not a relay"), "--relay needs --key"),
        (("--relay", "not a relay", "--key", KEY), "is not a ws:// or wss:// address"),
        (("--since", "2027-01-01"), "needs --relay"),
        (("--blocks", "not a source"), "cannot be reached"),
    ],
)
def test_a_wrong_option_is_named(audit, options, complaint):
    done = audit(HONEST, *options)
    assert (done.exit_code, complaint in done.stderr) == (2, True), done.output


async def test_every_head_on_a_relay_counts_so_signing_a_rewritten_record_does_not_help(audit, servers, monkeypatch):  # noqa: F811
    monkeypatch.setattr(head_sources, "RELAY_PAGE", 2)
    url, day_s = await servers.relay(), 86_400
    later = [note(link, at_s=day_s * number) for number, link in enumerate(REWRITTEN, 2)]
    async with talking_to(url, trusted=True, timeout_s=30) as relay:
        for event in (note(HONEST[2], at_s=day_s), *later, note(HONEST[4], OTHER_SECRET, 9 * day_s)):
            await relay.publish(event.as_json())

    def audited(*options):
        return asyncio.to_thread(audit, REWRITTEN, "--relay", url, *options)

    assert "but the head that was signed on 1970-01-02" in (await audited("--key", KEY)).output
    assert "Published heads that it holds: 5." in (await audited("--key", KEY, "--since", "1970-01-03")).output
    assert "has no head that was signed with the key" in (await audited("--key", KEY, "--since", "1971-01-01")).stderr


def answering(**response):
    return httpx.Client(transport=httpx.MockTransport(lambda _: httpx.Response(**{"status_code": 200} | response)))


def test_a_league_that_lists_a_forged_note_or_another_key_is_named():
    def listing(event, key=KEY):
        page = {"items": [{"event": event}], "next_page_token": "", "public_key": key}
        return Site("http://league.test", answering(json=page))

    assert [head.hash for head in signed_by_site(listing(AS_JSON), KEY)] == [HONEST[-1].hash]
    with pytest.raises(Disagreement, match="has not signed"):
        signed_by_site(listing(AS_JSON | {"content": "?"}), None)
    with pytest.raises(Disagreement, match="says that its key is"):
        signed_by_site(listing(AS_JSON, ANN), KEY)
    assert signed_by_site(Site("http://league.test", answering(status_code=404)), None) == []


def check_all(links, **block_source_answer):
    auditor = Auditor(blocks=BlockSource("http://blocks.test", answering(**block_source_answer)))
    for link in links:
        auditor.check(link)


def test_a_draw_by_a_block_that_the_forger_mined_is_named_by_the_block_source(audit):
    assert audit(REDRAWN).exit_code == 0
    check_all(HONEST, text=BLOCK.hash)
    with pytest.raises(Disagreement, match=f"Entry 5 .*your source's block 1000 is {BLOCK.hash}"):
        check_all(REDRAWN, text=BLOCK.hash)
    for answer in ({"text": "<html>"}, {"status_code": 404}):
        with pytest.raises(Unreadable, match="block-height/1000"):
            check_all(HONEST, **answer)


@pytest.mark.parametrize("name", ["first-release", "tournaments", "pong-and-tables"])
def test_a_record_that_was_published_earlier_still_agrees(audit, name):
    """These files are never written anew. A change that fails here needs a new version of the rules."""
    done = audit([asdict(link) for link in links_in(Path(__file__).parent / "published" / f"{name}.jsonl")])
    assert (done.exit_code, "only in part" in done.output) == (0, False), done.output


@pytest.mark.parametrize(("notes", "exit_code"), [([{"event": AS_JSON | {"content": "?"}}], 1), ("no list", 2)])
def test_the_download_is_kept_when_the_leagues_own_notes_end_the_audit(tmp_path, monkeypatch, notes, exit_code):
    def answer(request):
        items = notes if request.url.path.endswith("/signed") else [asdict(link) for link in HONEST]
        return httpx.Response(200, json={"items": items, "next_page_token": "", "public_key": KEY})

    def audit_saving(path):
        return CliRunner().invoke(build_app("audit"), ["audit", "http://league.test", "--save", str(path)])

    monkeypatch.setattr(sources, "client_for", lambda _: httpx.Client(transport=httpx.MockTransport(answer)))
    assert audit_saving(tmp_path / "saved").exit_code == exit_code
    assert list(links_in(tmp_path / "saved")) == HONEST
    unsaved = audit_saving(tmp_path / "no folder" / "saved")
    assert (unsaved.exit_code, "Nothing was saved." in unsaved.stderr) == (exit_code, True)
