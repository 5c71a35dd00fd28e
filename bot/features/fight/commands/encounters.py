"""/encounter."""

from bot.engine.completion import ListOf
from bot.engine.requests import Request
from bot.features.completers import Names
from bot.features.fight.actions import encounters, turns
from bot.features.options import Cog, Count, Name, Several, command, command_group, completing
from bot.features.prep.actions import plans
from bot.features.table.actions import joining, travel
from u13core.moves.turns import Deed


class EncountersCommands(Cog):
    encounter = command_group("encounter")

    @command(encounter)
    @completing(foe=Names.BEASTS, plan=plans.names_available)
    def start(
        self,
        name: Name = "",
        foe: Name | None = None,
        count: Count | None = None,
        hidden: bool | None = None,
        plan: Name | None = None,
    ) -> Request:
        return encounters.Start(name, foe, count, hidden, plan)

    @command(encounter)
    @completing(character=ListOf(joining.joinable, ("The party",)))
    def join(self, character: Several | None = None) -> Request:
        return joining.Join(character)

    @command(encounter)
    @completing(character=ListOf(Names.CHARACTERS, ("The party",)))
    def leave(self, character: Several | None = None) -> Request:
        return travel.Leave(character)

    @command(encounter)
    @completing(character=Names.CHARACTERS)
    def flee(self, character: Name | None = None) -> Request:
        return turns.TakeTurn(0, character, Deed.FLEE)

    @command(encounter)
    def show(self) -> Request:
        return encounters.Show()

    @command(encounter)
    def next_(self) -> Request:
        return encounters.NextRound()

    @command(encounter)
    @completing(who=Names.ANYONE)
    def extra(self, who: Name) -> Request:
        return encounters.GrantAttack(who)

    @command(encounter)
    def end(self) -> Request:
        return encounters.End()
