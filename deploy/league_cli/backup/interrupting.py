"""Puts the ways in which a backup or a restore is cut short into words."""

from collections.abc import Coroutine
from typing import Any, TypeVar

from league_cli.errors import CommandError
from league_cli.interrupts import run_interruptibly

T = TypeVar("T")


def run_tidily(what: str, work: Coroutine[Any, Any, T]) -> T:
    try:
        return run_interruptibly(work)
    except KeyboardInterrupt:
        raise CommandError(f"{what} was interrupted.") from None
    except OSError as error:
        raise CommandError(f"{what} failed: {error}.") from error
