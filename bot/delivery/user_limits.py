"""Fairness: each person gets a generous allowance of requests, and one place in each of the database's queues."""

import asyncio
from weakref import WeakValueDictionary

from discord.utils import utcnow

_MINUTE = 60


class UserLimits:
    def __init__(self, a_minute: int) -> None:
        """0 sets no limit."""
        self._a_minute = a_minute
        self._minute = 0.0
        self._used: dict[int, int] = {}
        self._locks: WeakValueDictionary[tuple[int, bool], asyncio.Lock] = WeakValueDictionary()

    def wait_for(self, user: int) -> float:
        """Count a request. Gives 0 if it is allowed, or else the seconds until one would be."""
        now = utcnow().timestamp()
        if not 0 <= now - self._minute < _MINUTE:
            self._minute, self._used = now, {}
        self._used[user] = used = self._used.get(user, 0) + 1
        return self._minute + _MINUTE - now if 0 < self._a_minute < used else 0

    def lock(self, user: int, *, writes: bool = False) -> asyncio.Lock:
        return self._locks.setdefault((user, writes), asyncio.Lock())
