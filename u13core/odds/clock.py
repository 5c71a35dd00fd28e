"""A deadline for long work that shares the interpreter with an event loop.

It reads `perf_counter`, because the playground's simulator stops `monotonic`.
"""

import time

_SLICE = 0.001


class OutOfTime(Exception):
    pass


class Clock:
    def __init__(self, seconds: float) -> None:
        now = time.perf_counter()
        self._deadline = now + seconds
        self._pause = now

    @property
    def left(self) -> float:
        return max(0.0, self._deadline - time.perf_counter())

    def tick(self, *, may_stop: bool = True) -> None:
        """Call this often. Once a millisecond it lets other threads run, and raises OutOfTime if time is up."""
        now = time.perf_counter()
        if now < self._pause:
            return
        if may_stop and now >= self._deadline:
            raise OutOfTime
        time.sleep(0)
        self._pause = time.perf_counter() + _SLICE
