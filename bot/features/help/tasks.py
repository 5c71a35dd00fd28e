"""One short welcome when the bot joins a server."""

import discord
from discord.ext import commands

from bot.delivery.background import Background
from bot.features.help.actions.general import Welcome
from bot.locales import Voice, language_of


class Greeter(Background):
    _last: tuple[int, object] | None = None  # Discord may send an event twice

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """It goes where the server greets newcomers, or else in the first channel that takes it."""
        joining, before = (guild.id, guild.me and guild.me.joined_at), self._last
        self._last = joining
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        channel = next((channel for channel in channels if self.may_post(guild.id, channel.id)), None)
        if channel and joining != before:
            await self.post(guild.id, channel.id, Welcome(voice=Voice(language_of(guild.preferred_locale))))
