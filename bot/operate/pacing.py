"""Spacing out starts. Discord resets a token that logs in 1,000 times in a day, and each shard is one login."""

import json
from dataclasses import asdict, dataclass
from typing import Self

_FREE_STARTS = 3
FIRST_GAP = 5
_LONGEST_GAP = 300
_FORGOTTEN_AFTER = 3600


@dataclass(frozen=True)
class Starts:
    """How many starts have come close together, and when the last one was."""

    count: int = 0
    last: float = 0

    @classmethod
    def read(cls, text: str | None) -> Self:
        try:
            fields = json.loads(text or "")
            return cls(int(fields["count"]), float(fields["last"]))
        except (ValueError, TypeError, KeyError):
            return cls()

    def write(self) -> str:
        return json.dumps(asdict(self))

    def wait(self, now: float, shards: int) -> float:
        """The seconds until the next start. Time that the last run stayed up counts toward them."""
        if self.count < _FREE_STARTS:
            return 0
        gap = min(FIRST_GAP << min(self.count - _FREE_STARTS, 16), _LONGEST_GAP) * shards
        return min(max(self.last + gap - now, 0), gap)

    def another(self, now: float, shards: int) -> Self:
        recent = now - self.last < _FORGOTTEN_AFTER * shards
        return type(self)(self.count + 1 if recent else 1, now)
