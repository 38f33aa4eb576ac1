"""A Bitcoin chain with easy proof of work, behind Esplora's API.

Whenever someone asks for the tip, the next block is mined right after the answer, so no draw waits.
`PUT /bitcoin/fault` with one of `FAULTS` as its body makes it misbehave until `DELETE /bitcoin/fault`.
"""

import hashlib
import os
import struct
import time
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from league_cli.stand_ins.surroundings import Surroundings

PATH = "/bitcoin"
FIRST_HEIGHT = 1_000
# A hash with 8 zero bits, which takes 256 tries.
BITS, TARGET = 0x2000FFFF, 0xFFFF << 232
HEADER_BYTES = 80
BLOCK_INTERVAL_S = 600
FAULTS = {
    "stall": "no block follows the tip",
    "fail": "every answer is status 503",
    "lie": "each header has one bit changed",
}


def hash_of(header: bytes) -> str:
    return hashlib.sha256(hashlib.sha256(header).digest()).digest()[::-1].hex()


def mined(previous_hash: str, time_s: int) -> bytes:
    start = struct.pack("<I32s32sII", 2**29, bytes.fromhex(previous_hash)[::-1], os.urandom(32), time_s, BITS)
    tries = (start + struct.pack("<I", nonce) for nonce in range(2**32))
    return next(header for header in tries if int(hash_of(header), 16) <= TARGET)


class Chain:
    def __init__(self, file: Path) -> None:
        self._file, self._fault = file, ""
        stored = file.read_bytes() if file.exists() else b""
        self._headers = [stored[end - HEADER_BYTES : end] for end in range(HEADER_BYTES, len(stored) + 1, HEADER_BYTES)]
        self._heights = {hash_of(header): height for height, header in enumerate(self._headers, FIRST_HEIGHT)}

    async def set_fault(self, request: Request) -> Response:
        fault = (await request.body()).decode(errors="replace") if request.method == "PUT" else ""
        if request.method == "PUT" and fault not in FAULTS:
            return JSONResponse(FAULTS, 400)
        stalled, self._fault = self._fault == "stall", fault
        if stalled and fault != "stall":
            self._mine()
        return Response(status_code=204)

    async def esplora(self, request: Request) -> Response:
        if self._fault == "fail":
            return PlainTextResponse("Service unavailable", 503)
        match request.path_params["path"].split("/"):
            case ["blocks", "tip", "height" | "hash" as wanted]:
                height = self._tip_height()
                return PlainTextResponse(str(height) if wanted == "height" else hash_of(self._at(height)))
            case ["block-height", height] if height in map(str, self._heights.values()):
                return PlainTextResponse(hash_of(self._at(int(height))))
            case ["block", block_hash, "header"] if block_hash in self._heights:
                header = self._at(self._heights[block_hash])
                return PlainTextResponse((header[:-1] + bytes([header[-1] ^ (self._fault == "lie")])).hex())
        return PlainTextResponse("Block not found", 404)

    def _tip_height(self) -> int:
        if not self._headers or struct.unpack_from("<I", self._headers[-1], 68)[0] < time.time() - BLOCK_INTERVAL_S:
            self._mine()
        height = FIRST_HEIGHT + len(self._headers) - 1
        if self._fault != "stall":
            self._mine()
        return height

    def _at(self, height: int) -> bytes:
        return self._headers[height - FIRST_HEIGHT]

    def _mine(self) -> None:
        header = mined(hash_of(self._headers[-1]) if self._headers else "00" * 32, int(time.time()))
        with self._file.open("ab") as file:
            file.write(header)
        self._heights[hash_of(header)] = FIRST_HEIGHT + len(self._headers)
        self._headers.append(header)


def routes(surroundings: Surroundings) -> list[BaseRoute]:
    chain = Chain(surroundings.folder / "block-headers")
    fault = Route("/fault", chain.set_fault, methods=["PUT", "DELETE"])
    return [Mount(PATH, routes=[fault, Route("/{path:path}", chain.esplora)])]
