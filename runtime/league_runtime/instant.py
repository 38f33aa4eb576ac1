"""A moment in both rule time and play time. Rule modules take one instead of reading a clock."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Instant:
    now_ms: int
    play_ms: int

    def rule_time_of(self, play_ms: int) -> int:
        """When a play time comes, unless there is another outage. This is the time to show to people."""
        return play_ms + self.now_ms - self.play_ms
