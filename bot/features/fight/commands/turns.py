"""/act."""

from bot.engine.requests import Request
from bot.features.completers import Names
from bot.features.fight.actions import turns
from bot.features.options import Cog, Label, Level, Name, Say, command, completing
from bot.features.sheets.commands.sheets import carried_items
from u13core.moves.turns import Deed


class TurnCommands(Cog):
    @command()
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
        deed = Deed.HELP if help else Deed.ACT if what or skill else Deed.WAIT
        return turns.TakeTurn(0, character, deed, help, item, what=what, skill=skill, difficulty=difficulty)
