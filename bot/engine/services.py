"""What all requests share: the settings, the database, the dice, and threads for slow work."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from bot.engine.context import Context
from bot.engine.requests import Caller
from bot.settings import Settings
from bot.storage import records, upkeep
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
        self._working = 0

    @asynccontextmanager
    async def look(self, caller: Caller) -> AsyncIterator[Context]:
        """The caller's table, to read. Nothing done to it is saved."""
        async with self.database.read() as connection:
            stored = await records.load(connection, caller.guild, caller.channel, caller.user, parent=caller.parent)
            yield Context(connection, caller, stored, self.dice)

    async def compute(self, work: Callable[[], T]) -> T:
        """Do slow work on a thread. It must bound its own time, and only a few may run at once."""
        if self._working >= MOST_AT_ONCE:
            raise RuleError("bot-is-busy")
        self._working += 1
        try:
            return await asyncio.to_thread(work)
        finally:
            self._working -= 1

    async def drop_steps(self, guild: int, channel: int, last: int) -> None:
        """Delete a table's undo images up to `last`, a few to a transaction."""
        more = bool(last)
        while more:
            async with self.database.write(guild) as connection:
                more = await upkeep.drop_steps(connection, channel, last)
