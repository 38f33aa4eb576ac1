"""Compares each draw's block with an Esplora API that the auditor has chosen."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import httpx

from league_cli.audit.fetching import client_for, fetch
from league_cli.audit.findings import Disagreement, Unreadable
from league_rating.record.tournament_facts import Draw


class BlockSource:
    def __init__(self, url: str, http: httpx.Client) -> None:
        self._url, self._http = url.rstrip("/"), http
        self._hashes: dict[int, str] = {}

    def check(self, draw: Draw) -> None:
        if draw.height not in self._hashes:
            self._hashes[draw.height] = self._hash_at(draw.height)
        if (due := self._hashes[draw.height]) != draw.block_hash:
            raise Disagreement(f"it is drawn by {draw.block_hash}, but your source's block {draw.height} is {due}")

    def _hash_at(self, height: int) -> str:
        url = f"{self._url}/block-height/{height}"
        text = fetch(self._http, url, {}, "the block source has that block").decode("ascii", "replace").strip().lower()
        if not re.fullmatch("[0-9a-f]{64}", text):
            raise Unreadable(
                f"{url} gave no block hash. --blocks takes an Esplora API, as https://mempool.space/api is."
            )
        return text


@contextmanager
def block_source_at(url: str) -> Iterator[BlockSource]:
    with client_for(url) as http:
        yield BlockSource(url, http)
