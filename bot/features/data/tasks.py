"""Learning that a channel or thread has been deleted, so that its table can be purged."""

import logging

import discord
from discord.ext import commands, tasks

from bot.delivery import failures, throttle
from bot.delivery.background import Background
from bot.engine.game import StorageError
from bot.features.data.actions import purging
from bot.ui.words import say

_log = logging.getLogger(__name__)

_QUIET_SECONDS = 86_400
_MOST_REFUSALS = 1000  # in one day's round. Discord bans an address for 10,000 in ten minutes


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())


class DeletedChannels(Background):
    async def cog_unload(self) -> None:
        self._daily.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._daily.is_running():
            self._daily.start()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._deleted(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._deleted(event.guild_id, event.thread_id)

    async def _deleted(self, guild: int, channel: int) -> None:
        try:
            await purging.channel_deleted(self.game, guild, channel, _now())
        except StorageError as error:
            _log.warning("Channel %d was deleted, which the daily upkeep will record: %s", channel, say(error.why))

    @tasks.loop(hours=24)
    async def _daily(self) -> None:
        """This finds what no event told of: deletions while the bot was down, and the threads of a deleted channel."""
        throttle.low_priority.set(True)
        self._refusals = 0
        try:
            await purging.sweep_channels(self.game, _now(), self._is_gone)
        except Exception:
            _log.exception("The tables of deleted channels could not be purged, and will be tried again tomorrow")

    async def _is_gone(self, guild_id: int, channel: int, played_at: int) -> bool | None:
        """Only Discord's "Unknown Channel" counts. An archived or private thread is missing from the cache too."""
        guild = self.bot.get_guild(guild_id)
        if not guild or guild.unavailable:
            return None
        if guild.get_channel_or_thread(channel):
            return False
        if played_at > _now() - _QUIET_SECONDS or self._refusals >= _MOST_REFUSALS:
            return None
        try:
            await failures.shielded(self.bot.fetch_channel(channel))
        except (*failures.CALL_ERRORS, discord.InvalidData) as error:
            self._refusals += failures.is_refusal(error)
            return failures.code(error) == failures.UNKNOWN_CHANNEL or None
        return False
