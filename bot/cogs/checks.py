"""/check."""

from discord import Interaction, app_commands

from bot.cogs import options
from bot.cogs.options import Cog, EdgeName, Faces, Label, Level, Name, anywhere, completing, described
from bot.game.actions import thirteens
from bot.game.completion import Names


class CheckCommands(Cog):
    @app_commands.command()
    @anywhere
    @described(
        "difficulty character edge dice secret",
        skill="Which skill. One that is not on the sheet is 0",
        level="The skill's level, if not the one on the sheet",
    )
    @completing(skill=Names.SKILLS, character=Names.CHARACTERS)
    async def check(
        self,
        interaction: Interaction,
        skill: Label | None = None,
        difficulty: Level = 0,
        character: Name | None = None,
        edge: EdgeName | None = None,
        dice: Faces | None = None,
        secret: bool = False,
        level: Level | None = None,
    ) -> None:
        """Roll a skill check, with or without a character"""
        async with self.refusing(interaction):
            request = thirteens.RollCheck(
                skill or "", difficulty, character, level, options.edge_of(edge), options.faces(dice), secret
            )
            await self.dispatcher.serve(interaction, request)
