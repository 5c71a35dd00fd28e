"""/roll."""

from discord.app_commands import Range

from bot.cogs.options import Cog, Words, anywhere, command, completing
from bot.game.actions import rolling
from bot.game.requests import Request
from u13core.notation import MAX_LENGTH


class RollCommands(Cog):
    @command(dice="Like: 2d6+3 fire, 4d6kh3, 1d20+5 adv, 6x 4d6dl, bonus", comment="What the roll is for")
    @anywhere
    @completing(dice=rolling.recent)
    def roll(self, dice: Range[str, 1, MAX_LENGTH], comment: Words = "", secret: bool = False) -> Request:
        """Roll any dice"""
        return rolling.RollDice(dice, comment, secret)
