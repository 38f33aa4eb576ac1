"""What a run consists of, in every version of the engine."""

from dataclasses import dataclass

TICKS_PER_S = 60


@dataclass(frozen=True)
class Handling:
    """How held keys repeat, in ticks. An interval of 0 goes all the way at once."""

    auto_shift_delay: int
    repeat_interval: int
    soft_drop_interval: int


@dataclass(frozen=True)
class Replay:
    engine: int
    seed: str
    blocks: int
    handling: Handling
    inputs: str


class Unfinished(ValueError):
    """The inputs do not mine the run's blocks. The message is a sentence for the player."""
