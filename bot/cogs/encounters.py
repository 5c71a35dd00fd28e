"""/encounter."""

from discord import app_commands

from bot.cogs.options import Cog, Count, Name, Several, command, completing
from bot.game.actions import encounters, joining, plans, travel, turns
from bot.game.completion import ListOf, Names
from bot.game.requests import Request
from u13core.moves.turns import Deed


class EncountersCommands(Cog):
    encounter = app_commands.Group(name="encounter", description="The fight in this channel")

    @command(
        encounter,
        name="What to call it",
        foe="A foe from the bestiary to begin with",
        plan="One of your plans, with all its foes",
    )
    @completing(foe=Names.BEASTS, plan=plans.names_available)
    def start(
        self,
        name: Name = "",
        foe: Name | None = None,
        count: Count | None = None,
        hidden: bool | None = None,
        plan: Name | None = None,
    ) -> Request:
        """Begin an encounter. Where there is no GM yet, it makes you the GM"""
        return encounters.Start(name, foe, count, hidden, plan)

    @command(
        encounter,
        character="Which of yours, if not the active one. The GM may list any of the campaign's, or the party",
    )
    @completing(character=ListOf(joining.joinable, ("The party",)))
    def join(self, character: Several | None = None) -> Request:
        """Move your character to this table"""
        return joining.Join(character)

    @command(encounter, character="Who leaves, if not your own character. It may be a list")
    @completing(character=ListOf(Names.CHARACTERS, ("The party",)))
    def leave(self, character: Several | None = None) -> Request:
        """Take characters or allies away from this table. They keep their wounds"""
        return travel.Leave(character)

    @command(encounter)
    @completing(character=Names.CHARACTERS)
    def flee(self, character: Name | None = None) -> Request:
        """Spend your turn to run. You can still be attacked this round"""
        return turns.TakeTurn(0, character, Deed.FLEE)

    @command(encounter)
    def show(self) -> Request:
        """Post the board and every open question again"""
        return encounters.Show()

    @command(encounter)
    def next_(self) -> Request:
        """GM: end the round now"""
        return encounters.NextRound()

    @command(encounter, who="Who may attack again")
    @completing(who=Names.ANYONE)
    def extra(self, who: Name) -> Request:
        """GM: give someone another attack this round"""
        return encounters.GrantAttack(who)

    @command(encounter)
    def end(self) -> Request:
        """GM: end the encounter and post a recap"""
        return encounters.End()
