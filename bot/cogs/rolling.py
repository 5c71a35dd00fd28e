"""/roll."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.cogs.options import Cog, Words, anywhere, completing, described
from bot.game.actions import rolling
from u13core.notation import MAX_LENGTH


class RollCommands(Cog):
    @app_commands.command()
    @anywhere
    @described("secret", dice="Like: 2d6+3 fire, 4d6kh3, 1d20+5 adv, 6x 4d6dl, bonus", comment="What the roll is for")
    @completing(dice=rolling.recent)
    async def roll(
        self,
        interaction: Interaction,
        dice: Range[str, 1, MAX_LENGTH],
        comment: Words | None = None,
        secret: bool = False,
    ) -> None:
        """Roll any dice"""
        await self.dispatcher.serve(interaction, rolling.RollDice(dice, comment or "", secret))
