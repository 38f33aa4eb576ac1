"""Saying no."""

from collections.abc import Awaitable
from http import HTTPStatus
from typing import TypeVar

from league_contracts.common_pb2 import Problem

Answer = TypeVar("Answer")


class Refusal(Exception):
    """An answer that says why something was not done and what to do next. It reaches the caller as a problem."""

    def __init__(self, status: int, detail: str, *, rule: str | None = None, until_ms: int | None = None) -> None:
        super().__init__(detail)
        self.status, self.detail, self.rule, self.until_ms = status, detail, rule, until_ms

    @staticmethod
    def of(problem: Problem) -> "Refusal":
        if problem.status == HTTPStatus.SERVICE_UNAVAILABLE:
            return Unavailable(problem.detail)
        until_ms = problem.until_ms if problem.HasField("until_ms") else None
        return Refusal(problem.status, problem.detail, rule=problem.rule or None, until_ms=until_ms)

    def problem(self) -> Problem:
        title = HTTPStatus(self.status).phrase
        return Problem(status=self.status, title=title, detail=self.detail, rule=self.rule, until_ms=self.until_ms)


class Unavailable(Refusal):
    """Something that was needed is down. The outcome is unknown, and trying again is right."""

    def __init__(self, detail: str) -> None:
        super().__init__(HTTPStatus.SERVICE_UNAVAILABLE, detail)


class Moved(Refusal):
    """Another copy of the service owns the shard."""

    def __init__(self, address: str) -> None:
        super().__init__(HTTPStatus.MISDIRECTED_REQUEST, "Another process holds this match.")
        self.address = address


async def answer_or_refusal(call: Awaitable[Answer]) -> Answer | Refusal:
    """Gives a refusal that is final. One that leaves the outcome unknown is raised, so that it is asked again."""
    try:
        return await call
    except Refusal as refusal:
        if refusal.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise
        return refusal


async def refusal_of(call: Awaitable[object]) -> Refusal | None:
    """As `answer_or_refusal`, where the answer does not matter."""
    answer = await answer_or_refusal(call)
    return answer if isinstance(answer, Refusal) else None
