"""/act and /narrate."""

from discord.app_commands import Range

from bot.cogs.options import Cog, Label, Level, Name, Say, command, completing
from bot.cogs.sheets import carried_items
from bot.game.actions import turns
from bot.game.completion import Names
from bot.game.requests import Request
from u13core.moves.turns import Deed


class TurnCommands(Cog):
    @command(
        what="What you do, like: lights a torch. With nothing given, you wait",
        skill="The skill to roll, if it takes a check",
        item="An item that this uses up, like: Potion",
        help="A friend to help: their next check is a step up",
    )
    @completing(item=carried_items, skill=Names.SKILLS, help=Names.PARTY_FIRST, character=Names.CHARACTERS)
    def act(
        self,
        what: Say = "",
        skill: Label = "",
        difficulty: Level = 0,
        help: Name | None = None,
        character: Name | None = None,
        item: Name | None = None,
    ) -> Request:
        """Spend this round's turn on something other than an attack"""
        deed = Deed.HELP if help else Deed.ACT if what or skill else Deed.WAIT
        return turns.TakeTurn(0, character, deed, help, item, what=what, skill=skill, difficulty=difficulty)

    @command(text="What happens")
    def narrate(self, text: Range[str, 1, turns.MAX_NARRATION]) -> Request:
        """GM: tell a piece of the story, which the log keeps"""
        return turns.Narrate(text)
