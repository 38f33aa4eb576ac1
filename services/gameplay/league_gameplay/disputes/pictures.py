"""Telling by its content whether a file of evidence is a whole picture."""

from league_gameplay.rooms.rules import EVIDENCE
from league_runtime import pictures


def content_type_of(data: bytes) -> str:
    return pictures.content_type_of(data, EVIDENCE)
