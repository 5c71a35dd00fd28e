"""/act and /narrate."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.cogs.options import Cog, Label, Level, Name, Say, completing, described
from bot.game.actions import turns
from bot.game.completion import Names
from u13core.moves.turns import Deed


class TurnCommands(Cog):
    @app_commands.command()
    @described(
        "difficulty character",
        what="What you do, like: lights a torch. With nothing given, you wait",
        skill="The skill to roll, if it takes a check",
        help="A friend to help: their next check is a step up",
    )
    @completing(skill=Names.SKILLS, help=Names.PARTY_FIRST, character=Names.CHARACTERS)
    async def act(
        self,
        interaction: Interaction,
        what: Say | None = None,
        skill: Label | None = None,
        difficulty: Level = 0,
        help: Name | None = None,
        character: Name | None = None,
    ) -> None:
        """Spend this round's turn on something other than an attack"""
        deed = Deed.HELP if help else Deed.ACT if what or skill else Deed.WAIT
        request = turns.TakeTurn(0, character, deed, help, what=what or "", skill=skill or "", difficulty=difficulty)
        await self.dispatcher.serve(interaction, request)

    @app_commands.command()
    @described(text="What happens")
    async def narrate(self, interaction: Interaction, text: Range[str, 1, turns.MAX_NARRATION]) -> None:
        """GM: tell a piece of the story, which the log keeps"""
        await self.dispatcher.serve(interaction, turns.Narrate(text))
