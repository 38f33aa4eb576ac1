"""Declaring a rule once: its id, its wording and, through the wording, its settings."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from string import Formatter
from typing import Any

from league_contracts import common_pb2
from league_runtime.refusal import Refusal
from league_runtime.section import Section

UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60))


def duration(seconds: float) -> str:
    """90 is "90 seconds", 120 is "2 minutes". Days begin at three, because people say "48 hours"."""
    for unit, size in UNITS:
        if seconds % size == 0 and seconds >= (3 * size if unit == "day" else size):
            return counted(seconds // size, unit)
    return counted(seconds, "second")


def counted(number: float, unit: str) -> str:
    return f"{number:g} {unit}{'' if number == 1 else 's'}"


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "list":
            return ", ".join(map(str, value))
        return duration(value) if format_spec == "duration" else format(value, format_spec)


@dataclass(frozen=True)
class Rule:
    """`text` names settings as `{start}`, `{lapse_s:duration}` for seconds in words, or `{points:list}`."""

    id: str
    section: str
    text: str

    def refuse(self, detail: str, *, status: int = 409, until_ms: int | None = None) -> Refusal:
        return Refusal(status, detail, rule=self.id, until_ms=until_ms)

    def in_force(self, service: str, settings: Section, live: Mapping[str, object] | None = None) -> common_pb2.Rule:
        """`live` holds values that the service works out, or that outrank the settings file."""
        live, names = live or {}, [name for _, name, _, _ in Formatter().parse(self.text) if name]
        values = {name: getattr(settings, name) for name in names if name not in live}
        return common_pb2.Rule(
            id=self.id,
            section=self.section,
            text=_Wording().format(self.text, **values, **live),
            settings=json.dumps({f"{service}.{name}": value for name, value in values.items()}),
        )


class Rulebook(list[Rule]):
    """A service's rules, in the order in which they are declared."""

    def rule(self, rule_id: str, section: str, text: str) -> Rule:
        self.append(Rule(rule_id, section, text))
        return self[-1]
