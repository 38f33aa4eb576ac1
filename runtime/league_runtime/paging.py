"""Lists in pages. A token holds the sort key of the last item given, so a page costs the same at any depth."""

import base64
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

import orjson

from league_runtime.refusal import Refusal

DEFAULT_SIZE = 50
MAX_SIZE = 200
# Above every number that a list is sorted by, so a descending list starts here. Negated, it is below them all.
HIGHEST_KEY = 2**62

Item = TypeVar("Item")


class PagedRequest(Protocol):
    page_size: int
    page_token: str


class PagedResponse(Protocol):
    next_page_token: str


Request = TypeVar("Request", bound=PagedRequest)
Response = TypeVar("Response", bound=PagedResponse)


@dataclass(frozen=True)
class Page:
    size: int
    # The sort key after which the page begins.
    after: tuple[Any, ...]

    @staticmethod
    def of(request: PagedRequest, *start: int | str) -> "Page":
        """`start` is the sort key before the first item. A token must hold values of the same types."""
        if request.page_size < 0:
            raise Refusal(400, f"page_size must be between 1 and {MAX_SIZE}.")
        size = min(request.page_size or DEFAULT_SIZE, MAX_SIZE)
        return Page(size, _decode(request.page_token, start) if request.page_token else start)

    @property
    def limit(self) -> int:
        """How many rows to fetch: one more than fit, which shows whether there is a next page."""
        return self.size + 1

    def cut(self, rows: Sequence[Item], key: Callable[[Item], Sequence[int | str]]) -> tuple[Sequence[Item], str]:
        """The page's rows and the next page's token."""
        if len(rows) <= self.size:
            return rows, ""
        return rows[: self.size], token_of(key(rows[self.size - 1]))


async def all_pages(ask: Callable[[Request], Awaitable[Response]], request: Request) -> AsyncIterator[Response]:
    """A whole list, in the largest pages. It changes the request as it goes."""
    request.page_size = MAX_SIZE
    while True:
        page = await ask(request)
        yield page
        if not page.next_page_token:
            return
        request.page_token = page.next_page_token


def page_of(request: PagedRequest, items: Sequence[Item]) -> tuple[Sequence[Item], str]:
    """One page of a short list that is at hand as a whole, and the next page's token."""
    page = Page.of(request, 0)
    shown, token = page.cut(range(max(0, *page.after), len(items)), lambda index: [index + 1])
    return [items[index] for index in shown], token


def token_of(key: Sequence[int | str]) -> str:
    return base64.urlsafe_b64encode(orjson.dumps(list(key))).decode()


def _decode(token: str, like: tuple[int | str, ...]) -> tuple[Any, ...]:
    try:
        values = orjson.loads(base64.urlsafe_b64decode(token))
    except ValueError:
        values = None
    fits = isinstance(values, list) and list(map(type, values)) == list(map(type, like))
    if not fits or any("\0" in value if isinstance(value, str) else abs(value) >= 2**63 for value in values):
        raise Refusal(400, "page_token is not one that this list gave out. Start again without it.")
    return tuple(values)
