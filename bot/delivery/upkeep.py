"""What the bot does unasked: daily chores, and reactions to changes on a server."""

import logging

import discord
from discord.ext import commands, tasks

from bot.delivery.background import Background
from bot.engine import housekeeping
from bot.engine.game import StorageError
from bot.ui.words import say

_log = logging.getLogger(__name__)


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Upkeep(Background):
    async def cog_load(self) -> None:
        self._used_today: set[tuple[int, bool]] = set()

    async def cog_unload(self) -> None:
        self._daily.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._daily.is_running():
            self._daily.start()

    @tasks.loop(hours=24)
    async def _daily(self) -> None:
        self._used_today.clear()
        try:
            await self.updater.catch_up()
        except Exception:
            _log.exception("The boards could not be brought up to date")
        try:
            joined = {guild.id for guild in self.bot.guilds}
            await housekeeping.sweep(self.game, _now(), joined, self._is_ours)
        except Exception:
            _log.exception("The daily upkeep failed, and will be tried again tomorrow")

    def _is_ours(self, guild: int) -> bool:
        settings = self.game.settings
        return not settings.shard_ids or (guild >> 22) % (settings.shard_count or 1) in settings.shard_ids

    @commands.Cog.listener()
    async def on_use_without_the_bot(self, interaction: discord.Interaction) -> None:
        """A server can use the commands without having the bot. Any use, even a look, keeps its data."""
        guild, installed = interaction.guild_id or 0, interaction.is_guild_integration()
        if (guild, installed) in self._used_today:
            return
        self._used_today.add((guild, installed))
        try:
            await housekeeping.used_without_the_bot(self.game, guild, _now(), installed=installed)
        except StorageError as error:
            self._used_today.discard((guild, installed))
            _log.warning("The use of server %d could not be recorded: %s", guild, say(error.why))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """discord.py reports an outage as another event, so this is a real removal."""
        await self._mark(guild, _now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._mark(guild, None)

    async def _mark(self, guild: discord.Guild, removed_at: int | None) -> None:
        self._used_today -= {(guild.id, True), (guild.id, False)}
        try:
            await housekeeping.set_removed(self.game, guild.id, removed_at)
        except StorageError as error:
            _log.warning("Server %d came or went, which the daily upkeep will record: %s", guild.id, say(error.why))

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_thread_update")
    @commands.Cog.listener("on_member_update")
    async def _on_change(self, _before: object, after: discord.Role | discord.Thread | discord.Member) -> None:
        self.updater.reconsider(after.guild.id)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """This is how discord.py reports a thread that comes out of the archive."""
        self.updater.reconsider(thread.guild.id)
