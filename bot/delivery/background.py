"""The base of the cogs that act unasked. The bot loads each one that a module of this package declares."""

from discord.ext import commands

from bot.delivery import failures, throttle
from bot.delivery.board import BoardUpdater
from bot.delivery.channel import Access
from bot.engine.game import Game
from bot.engine.results import Result
from bot.ui.rendering import render


class Background(commands.Cog):
    def __init__(self, bot: commands.Bot, game: Game, updater: BoardUpdater) -> None:
        self.bot = bot
        self.game = game
        self.updater = updater

    def may_post(self, guild: int, channel: int) -> bool:
        return Access.from_cache(self.bot, guild, channel).may_post

    async def post(self, guild: int, channel: int, result: Result) -> bool:
        """Post a result's public messages, with their pings. Says whether they arrived, and does not try again."""
        access = Access.from_cache(self.bot, guild, channel)
        if not access.may_post:
            return False
        throttle.low_priority.set(True)
        try:
            for message in render([result]):
                if not message.private:
                    await self.updater.channels.post(channel, access, message)
        except failures.CALL_ERRORS as error:
            failures.report(f"post in channel {channel}", error)
            return False
        return True
