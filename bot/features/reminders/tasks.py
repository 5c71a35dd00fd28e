"""Sending reminders on time. None is set for less than an hour ahead, so one look in an hour finds them all."""

import asyncio
import heapq
import logging

import discord
from discord.ext import commands, tasks

from bot.delivery.background import Background
from bot.engine.awaited import HOUR
from bot.features.reminders import actions as reminders

_log = logging.getLogger(__name__)


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Reminders(Background):
    async def cog_unload(self) -> None:
        self._watch.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._watch.is_running():
            self._watch.start()

    @tasks.loop(seconds=HOUR)
    async def _watch(self) -> None:
        until = _now() + HOUR
        try:
            # Only the servers of this process's shards are in its cache.
            coming = [each for each in await reminders.coming(self.game) if self.bot.get_guild(each[1])]
        except Exception:
            _log.exception("The reminders could not be looked up, which is tried again in an hour")
            return
        while coming and coming[0][0] < until:
            at, guild, channel = heapq.heappop(coming)
            await asyncio.sleep(at - _now())
            if again := await self._remind(guild, channel, max(at, _now())):
                heapq.heappush(coming, (again, guild, channel))

    async def _remind(self, guild: int, channel: int, now: int) -> int | None:
        """Gives the time of the table's next reminder."""
        try:
            reminder, again = await reminders.take(self.game, guild, channel, now)
            if reminder:
                await self.post(guild, channel, reminder)
        except Exception:
            _log.exception("The reminder for channel %d failed, and is tried again in an hour", channel)
            return None
        return again
