"""What all requests share: the settings, the database, the dice, and threads for slow work."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from bot.game.context import Context
from bot.game.requests import Caller
from bot.settings import Settings
from bot.storage import records
from bot.storage.database import Database
from u13core.dice import Dice
from u13core.errors import RuleError

T = TypeVar("T")
MOST_AT_ONCE = 2


class Services:
    def __init__(self, settings: Settings, dice: Dice) -> None:
        self.settings = settings
        self.database = Database(settings.database_url)
        self.dice = dice
        self._computing = 0

    @asynccontextmanager
    async def look(self, caller: Caller) -> AsyncIterator[Context]:
        """The caller's table, to read. Nothing done to it is saved."""
        async with self.database.read() as connection:
            stored = await records.load(connection, caller.guild, caller.channel, caller.user)
            yield Context(connection, caller, stored, self.dice)

    async def compute(self, work: Callable[[], T]) -> T:
        """Do slow work off the event loop. It must bound its own time; only a few may run at once."""
        if self._computing >= MOST_AT_ONCE:
            raise RuleError("The bot is busy working out something else. Try again in a few seconds.")
        self._computing += 1
        try:
            return await asyncio.to_thread(work)
        finally:
            self._computing -= 1
