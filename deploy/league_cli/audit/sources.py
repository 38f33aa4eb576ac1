"""Reading a record from a file or from a league, and keeping a copy."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

import httpx
from pydantic import TypeAdapter, ValidationError

from league_cli.audit.fetching import NotFound, client_for, fetch
from league_cli.audit.findings import Unreadable
from league_rating.record.chain import Link

Shape = TypeVar("Shape")

PAGE_SIZE = 200
MAX_LINE_BYTES = 4 * 2**20


@dataclass(frozen=True)
class RecordPage:
    items: list[Link]
    next_page_token: str


@dataclass(frozen=True)
class Page(Generic[Shape]):
    items: list[Shape]
    next_page_token: str
    record_length: int


@dataclass(frozen=True)
class Moment:
    record_length: int


LINK, RECORD_PAGE, MOMENT = TypeAdapter(Link), TypeAdapter(RecordPage), TypeAdapter(Moment)
_adapter = cache(TypeAdapter[Any])


def links_in(path: Path) -> Iterator[Link]:
    """A saved record has one entry a line."""
    try:
        with path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES + 1), b""), 1):
                if len(line) > MAX_LINE_BYTES:
                    raise Unreadable(f"Line {number} of {path} is over {MAX_LINE_BYTES // 2**20} MiB, so no entry.")
                if text := line.removeprefix(b"\xef\xbb\xbf").strip():
                    yield _parse(LINK, text, f"Line {number} of {path} is not an entry as `audit --save` writes it")
    except OSError as error:
        advice = "Give a saved record, or a league's address beginning with http:// or https://."
        raise Unreadable(f"{path} cannot be read: {error.strerror}. {advice}") from None


def line_of(link: Link) -> bytes:
    return LINK.dump_json(link) + b"\n"


class Site:
    """The public API of a league, which is trusted with nothing."""

    def __init__(self, url: str, http: httpx.Client) -> None:
        self._url, self._http = url.rstrip("/").removesuffix("/record").removesuffix("/api/v1"), http

    def links(self, after: int) -> Iterator[Link]:
        """Ends at the first page that was the last when it was served."""
        while True:
            page = _parse(RECORD_PAGE, self._get("/record", after=after), self._complaint("/record"))
            yield from page.items
            if not page.next_page_token:
                return
            if not page.items or page.items[-1].number <= after:
                raise Unreadable(f"{self._url} promises entries after {after}, but does not serve them.")
            after = page.items[-1].number

    def page(self, row: type, path: str, **query: str | int) -> Page[Any]:
        page: Page[Any] = _parse(_adapter(cast(Any, Page)[row]), self._get(path, **query), self._complaint(path))
        if page.next_page_token and not page.items:
            raise Unreadable(f"{self._url} promises more of {path}, but does not serve it.")
        return page

    def one(self, shape: type, path: str) -> tuple[object, int]:
        """The answer, and the length of the record at which it was read."""
        body, complaint = self._get(path), self._complaint(path)
        return _parse(_adapter(shape), body, complaint), _parse(MOMENT, body, complaint).record_length

    def find(self, shape: type[Shape], path: str, **query: str | int) -> Shape | None:
        try:
            answer: Shape = _parse(_adapter(cast(Any, shape)), self._get(path, **query), self._complaint(path))
        except NotFound:
            return None
        return answer

    def _complaint(self, path: str) -> str:
        return f"The answer of {self._url}/api/v1{path} is not a league's"

    def _get(self, path: str, **query: str | int) -> bytes:
        return fetch(self._http, f"{self._url}/api/v1{path}", {"page_size": PAGE_SIZE, **query}, "the league is up")


@contextmanager
def site_at(url: str) -> Iterator[Site]:
    with client_for(url) as http:
        yield Site(url, http)


def _parse(shape: TypeAdapter[Shape], text: bytes, complaint: str) -> Shape:
    try:
        return shape.validate_json(text, strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"]))
        raise Unreadable(f"{complaint} ({field}{': ' if field else ''}{fault['msg']}).") from None
