"""Audits a running league, in which games go on ending meanwhile."""

import random
import shutil
import tempfile
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

from league_cli.audit import expected, head_sources, runs, scores, served, tables
from league_cli.audit.findings import Disagreement, Unreadable
from league_cli.audit.heads import PublishedHead
from league_cli.audit.record import Auditor
from league_cli.audit.sources import Site, line_of, links_in
from league_rating.fold.books import Books
from league_runtime.nostr.event import genuine

# Each takes a request of its own, so a larger league is checked by sample.
CAREERS_CHECKED = 200
MOST_SIGNED_PAGES = 500


def signed_by_site(site: Site, key: str | None) -> list[PublishedHead]:
    """The heads that the league itself lists. A release from before signed heads has none."""
    published, token = list[PublishedHead](), ""
    for _ in range(MOST_SIGNED_PAGES):
        if not (page := site.find(served.SignedNotes, "/record/signed", page_token=token)):
            break
        if key not in (None, page.public_key):
            raise Disagreement(f"The league says that its key is {page.public_key:.64}, not {key}.")
        for note in page.items:
            if not (head := head_sources.of_note(genuine(note.event), page.public_key)):
                raise Disagreement("The league lists a signed head that its key has not signed.")
            published.append(head)
        if not (token := page.next_page_token):
            break
    return published


@contextmanager
def downloaded(site: Site, save: Path | None) -> Iterator[Path]:
    """The whole record, in a scratch file. Only a whole one replaces `save`."""
    try:
        with tempfile.TemporaryDirectory(prefix="league-audit-") as scratch:
            download = Path(scratch) / "record.jsonl"
            with download.open("wb") as file:
                file.writelines(map(line_of, site.links(after=0)))
            if save:
                shutil.copyfile(download, save)
            yield download
    except OSError as error:
        raise Unreadable(f"The download cannot be written to {error.filename or 'disk'}: {error.strerror}.") from None


def audit_site(site: Site, auditor: Auditor, save: Path | None) -> None:
    """The download comes first, so that it is whole and kept also when it disagrees."""
    with downloaded(site, save) as download:
        for link in links_in(download):
            auditor.check(link)
    for listing in [
        *expected.listings(auditor.books),
        *scores.listings(auditor.books),
        *tables.listings(auditor.books),
    ]:
        _check_listing(site, auditor, listing)
    for number in range(1, len(auditor.books.seasons) + 1):
        _check_one(site, auditor, f"/seasons/{number}/race", served.Race, partial(expected.race, number))
    players = [player_id for player_id, _ in auditor.books.careers.rows()] if auditor.books.seasons else []
    for player_id in random.sample(players, min(len(players), CAREERS_CHECKED)):
        _check_one(site, auditor, f"/players/{player_id}/career", served.Career, partial(expected.career, player_id))
    looters = sorted({player_id for player_id, _ in auditor.books.loot})
    for player_id in random.sample(looters, min(len(looters), CAREERS_CHECKED)):
        _check_one(site, auditor, f"/players/{player_id}/loot", served.Loots, partial(tables.loot, player_id))
    auditor.runs_replayed = runs.check_sample(site, auditor.books, auditor.replay_hashes)


def _check_listing(site: Site, auditor: Auditor, listing: expected.Listing) -> None:
    """Each page says how long the record was when it was read, and is compared with the record at just that length."""
    rows: list[served.Row] | None = None
    token = ""
    last: served.Row | None = None
    while True:
        page = site.page(listing.row, listing.path, page_token=token, **listing.query)
        if _catch_up(site, auditor, page.record_length) or rows is None:
            rows = sorted(listing.rows_in(auditor.books), key=_order)
        first = bisect_right(rows, last.order, key=_order) if last else 0
        due = rows[first : first + len(page.items) if page.next_page_token else None]
        for shown, right in zip_longest(page.items, due):
            if shown != right:
                detail = f"shows {shown or 'nobody'}, where the record gives {right or 'nobody'}"
                raise Disagreement(f"The {listing.name} {detail}.")
        if not page.next_page_token:
            return
        token, last = page.next_page_token, page.items[-1]


def _check_one(site: Site, auditor: Auditor, path: str, shape: type, value_in: Callable[[Books], object]) -> None:
    shown, record_length = site.one(shape, path)
    _catch_up(site, auditor, record_length)
    if shown != (right := value_in(auditor.books)):
        raise Disagreement(f"{path} shows {shown}, where the record gives {right}.")


def _order(row: served.Row) -> tuple[Any, ...]:
    return row.order


def _catch_up(site: Site, auditor: Auditor, length: int) -> bool:
    """Whether there were further entries."""
    if length == auditor.head.number:
        return False
    if length > auditor.head.number:
        for link in site.links(after=auditor.head.number):
            auditor.check(link)
            if link.number == length:
                return True
    raise Disagreement(f"An answer is said to follow from {length} entries, but the record has {auditor.head.number}.")
