"""Audits a running league, in which games go on ending meanwhile."""

import shutil
import tempfile
from bisect import bisect_left
from pathlib import Path

from league_cli.audit_findings import Disagreement, Unreadable
from league_cli.audit_ladders import Row, check_page, ladders_to_check, worst_first
from league_cli.audit_record import Auditor
from league_cli.audit_sources import Site, line_of, links_in
from league_rating.entries import Ladder


def audit_site(site: Site, auditor: Auditor, save: Path | None) -> None:
    """The download comes first, so that it is whole and kept also when it disagrees."""
    try:
        with tempfile.TemporaryDirectory(prefix="league-audit-") as scratch:
            download = Path(scratch) / "record.jsonl"
            with download.open("wb") as file:
                file.writelines(map(line_of, site.links(after=0)))
            if save:
                shutil.copyfile(download, save)
            for link in links_in(download):
                auditor.check(link)
    except OSError as error:
        raise Unreadable(f"The download cannot be written to {error.filename or 'disk'}: {error.strerror}.") from None
    for ladder in ladders_to_check(auditor.books):
        _check_ladder(site, auditor, ladder)


def _check_ladder(site: Site, auditor: Auditor, ladder: Ladder) -> None:
    """Each page says how long the record was when it was read, and is compared with the record at just that length."""
    rows = worst_first(auditor.books, ladder)
    token = ""
    last: Row | None = None
    while True:
        page = site.ladder_page(ladder, token)
        if page.record_length != auditor.head.number:
            _catch_up(site, auditor, page.record_length)
            rows = worst_first(auditor.books, ladder)
        due = rows[: bisect_left(rows, last.order, key=lambda row: row.order)] if last else rows
        check_page(ladder, due, page.items, is_last=not page.next_page_token)
        if not page.next_page_token:
            return
        token, last = page.next_page_token, page.items[-1]


def _catch_up(site: Site, auditor: Auditor, length: int) -> None:
    if length > auditor.head.number:
        for link in site.links(after=auditor.head.number):
            auditor.check(link)
            if link.number == length:
                return
    raise Disagreement(f"A ladder is said to follow from {length} entries, but the record has {auditor.head.number}.")
