"""Requests to a server that the auditor has named, with limits on time, size and retries."""

import time
from collections.abc import Mapping

import httpx

from league_cli.audit.findings import Unreadable

MAX_PAGE_BYTES = 64 * 2**20
TIMEOUT_S = 30
# A league that says "too many requests" or "not now" is asked this often, with pauses of at most this length.
ATTEMPTS = 6
MAX_PAUSE_S = 60
LOOPBACK = ("127.0.0.1", "localhost", "::1")


class NotFound(Unreadable):
    pass


def fetch(http: httpx.Client, url: str, query: Mapping[str, str | int], to_check: str) -> bytes:
    for attempt in range(1, ATTEMPTS + 1):
        try:
            with http.stream("GET", url, params=query) as response:
                if response.is_success:
                    return _body_of(response)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise Unreadable(f"{url} cannot be reached: {error}. Check the address.") from None
        if response.status_code not in (429, 503) or attempt == ATTEMPTS:
            break
        asked = response.headers.get("retry-after", "")
        time.sleep(min(int(asked) if asked.isdecimal() else attempt, MAX_PAUSE_S))
    moved = f", and points to {response.headers['location']!r:.200}" if response.has_redirect_location else ""
    failure = NotFound if response.status_code == httpx.codes.NOT_FOUND else Unreadable
    raise failure(f"{url} answered {response.status_code}{moved}. Check the address, and that {to_check}.")


def client_for(url: str) -> httpx.Client:
    try:
        is_local = httpx.URL(url).host in LOOPBACK
    except (httpx.InvalidURL, UnicodeError) as error:
        raise Unreadable(f"{url} is not an address: {error}.") from None
    return httpx.Client(timeout=TIMEOUT_S, trust_env=not is_local)


def _body_of(response: httpx.Response) -> bytes:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_PAGE_BYTES:
            raise Unreadable(f"The answer of {response.url} is over {MAX_PAGE_BYTES // 2**20} MiB.")
    return bytes(body)
