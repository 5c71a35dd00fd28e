"""/roll."""

from discord.app_commands import Range

from bot.engine.requests import Request
from bot.features.dice.actions import rolling
from bot.features.options import Cog, Words, anywhere, command, completing
from u13core.notation import MAX_LENGTH


class RollCommands(Cog):
    @command()
    @anywhere
    @completing(dice=rolling.recent)
    def roll(self, dice: Range[str, 1, MAX_LENGTH], comment: Words = "", secret: bool = False) -> Request:
        return rolling.RollDice(dice, comment, secret)
