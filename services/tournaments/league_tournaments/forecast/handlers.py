"""The forecast in the organiser's form."""

import asyncio
from contextlib import suppress
from dataclasses import asdict

from league_contracts import rpc
from league_contracts.tournaments_pb2 import ForecastFormatsRequest, ForecastFormatsResponse, FormatForecast
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service
from league_runtime.workers import Workers
from league_tournaments import catalogue
from league_tournaments.forecast import estimate, questions
from league_tournaments.forecast.estimate import Forecast, Question
from league_tournaments.settings import Settings

MOST_KEPT = 2_048
# A request has one question with the worker at a time, so this is also how many different requests can wait.
MOST_WAITING = 16
# Well within the time that the gateway gives a call.
PATIENCE_S = 8
PENDING = Unavailable("Still being simulated.").problem()

feature = Feature[Settings]()


class Forecaster:
    """It has a worker of its own, so that no tournament's pairing waits for a forecast."""

    def __init__(self, _: Service[Settings]) -> None:
        self._worker = Workers(1)
        self._kept: dict[Question, Forecast] = {}
        self._waiting: dict[Question, asyncio.Task[Forecast]] = {}

    async def answer_by(self, deadline: float, question: Question) -> Forecast | None:
        """`deadline` is in the event loop's time. Once it has passed, no new work begins."""
        if asyncio.get_running_loop().time() < deadline:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await self.answer(question)
        return self._kept.get(question)

    async def answer(self, question: Question) -> Forecast:
        if question in self._kept:
            return self._kept[question]
        if question not in self._waiting:
            if len(self._waiting) >= MOST_WAITING:
                raise Unavailable("Too many forecasts are being worked out. Try again in a moment.")
            self._waiting[question] = asyncio.create_task(self._work_out(question))
        # The answer is kept even if whoever asked has stopped waiting, so that asking again gets further.
        return await asyncio.shield(self._waiting[question])

    async def _work_out(self, question: Question) -> Forecast:
        try:
            answer = self._kept[question] = await self._worker.run(estimate.forecast, question)
        finally:
            del self._waiting[question]
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return answer


@feature.handle(rpc.ForecastFormats)
async def forecast_formats(
    service: Service[Settings], caller: Caller, request: ForecastFormatsRequest
) -> ForecastFormatsResponse:
    game = catalogue.GAMES[questions.contest_of(request.plan).game]
    if request.entries < 2:
        raise Refusal(422, "A forecast needs at least 2 entries.")
    items, deadline = [], asyncio.get_running_loop().time() + PATIENCE_S
    for format_id in game.formats:
        try:
            question = questions.question(request.plan, format_id, request.entries, service.settings)
        except Refusal as refusal:
            items.append(FormatForecast(format=format_id, problem=refusal.problem()))
        else:
            answer = await service.part(Forecaster).answer_by(deadline, question)
            figures = asdict(answer) if answer else {"pending": True, "problem": PENDING}
            items.append(FormatForecast(format=format_id, **figures))
    return ForecastFormatsResponse(items=items)
