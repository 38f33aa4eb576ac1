from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Surroundings:
    """What each stand-in is given."""

    # For whatever must survive a restart of the sandbox. It exists, and all stand-ins share it.
    folder: Path
    relay_url: str
    # What a stand-in adds here runs beside the server. If it fails, the process ends and the launcher restarts it.
    background: list[Callable[[], Coroutine[None, None, None]]] = field(default_factory=list)
