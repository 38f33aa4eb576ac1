"""The bridge's calls to the league, and its idea of the league's clock."""

import time
from typing import Any

import httpx

from league_replay_verifier.bridge.errors import Misconfigured, Unreachable
from league_replay_verifier.bridge.spool import Driven
from league_runtime.clock import real_ms

Json = dict[str, Any]


def steady_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class LeagueClock:
    """This machine's clock may be wrong or be set, and a sandbox's runs ahead, so finishes are dated by this one."""

    def __init__(self) -> None:
        self._offset_ms: int | None = None

    def observe(self, league_ms: int, sent_ms: int, received_ms: int) -> None:
        """The league read its clock between those two steady times. An offset that agrees with that is kept."""
        least, most = league_ms - received_ms, league_ms - sent_ms
        if self._offset_ms is None or not least <= self._offset_ms <= most:
            self._offset_ms = least

    def at(self, steady: int) -> int | None:
        return None if self._offset_ms is None else steady + self._offset_ms

    def now_ms(self) -> int | None:
        return self.at(steady_ms())


class Uplink:
    def __init__(self, http: httpx.AsyncClient, url: str, key: str) -> None:
        self._http, self._url, self._key = http, url.rstrip("/"), key
        self.clock = LeagueClock()

    def posted(self, finish: Driven) -> Json:
        """A finish as the league takes it. Only after the league has answered once."""
        now_ms = self.clock.now_ms()
        assert now_ms is not None
        return {
            "id": finish.id,
            "login": finish.login,
            "track_uid": finish.track_uid,
            "time_ms": finish.time_ms,
            "other_mode": bool(finish.other_mode),
            "finished_ms": finish.league_ms or now_ms - max(0, real_ms() - finish.local_ms),
        }

    async def post(self, what: str, body: Json) -> Json:
        sent_ms, url = steady_ms(), f"{self._url}/api/v1/tmnf/server/{what}"
        try:
            response = await self._http.post(url, json=body, headers={"X-Server-Key": self._key})
        except httpx.HTTPError as error:
            raise Unreachable(f"nothing answers there ({str(error) or type(error).__name__})") from None
        answer = _json_of(response)
        if response.is_success and isinstance(answer.get("now_ms"), int):
            self.clock.observe(answer["now_ms"], sent_ms, steady_ms())
            return answer
        if response.status_code == httpx.codes.UNAUTHORIZED and answer.get("rule") == "tmnf.servers":
            raise Misconfigured(
                f"The league does not accept this key. An admin can issue a new one at {self._url}/admin/tmnf. "
                "Finishes in the spool will be sent under that."
            )
        passing = response.is_server_error or response.status_code in (408, 429) or "rule" in answer
        if not passing and self.clock.now_ms() is None:
            raise Misconfigured(
                f"{self._url} answered {response.status_code}, and not as a league does. --league takes the address "
                "that players open, such as https://league.example."
            )
        raise Unreachable(f"it answered {response.status_code} ({answer.get('detail', response.reason_phrase)})")


def _json_of(response: httpx.Response) -> Json:
    try:
        answer = response.json()
    except ValueError:
        return {}
    return {name: value for name, value in answer.items() if value is not None} if isinstance(answer, dict) else {}
