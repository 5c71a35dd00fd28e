"""/encounter."""

from discord import Interaction, app_commands

from bot.cogs.options import Cog, Count, Name, Several, completing, described
from bot.game.actions import characters, encounters, joining, plans, turns
from bot.game.completion import ListOf, Names
from u13core.moves.turns import Deed


class EncountersCommands(Cog):
    encounter = app_commands.Group(name="encounter", description="The fight in this channel")

    @encounter.command()
    @described(
        "count hidden",
        name="What to call it",
        foe="A foe from the bestiary to begin with",
        plan="One of your plans, with all its foes",
    )
    @completing(foe=Names.BEASTS, plan=plans.names_available)
    async def start(
        self,
        interaction: Interaction,
        name: Name | None = None,
        foe: Name | None = None,
        count: Count | None = None,
        hidden: bool | None = None,
        plan: Name | None = None,
    ) -> None:
        """Begin an encounter. The first one here makes you this table's GM"""
        await self.dispatcher.serve(interaction, encounters.Start(name or "", foe, count, hidden, plan))

    @encounter.command()
    @described(character="Which of yours, if not the active one. The GM may list characters from their other tables")
    @completing(character=ListOf(joining.joinable))
    async def join(self, interaction: Interaction, character: Several | None = None) -> None:
        """Bring your character to this table"""
        await self.dispatcher.serve(interaction, joining.Join(character))

    @encounter.command()
    @described("character")
    @completing(character=Names.CHARACTERS)
    async def leave(self, interaction: Interaction, character: Name | None = None) -> None:
        """Take a character away from this table. They keep their wounds"""
        await self.dispatcher.serve(interaction, characters.Leave(character))

    @encounter.command()
    @described("character")
    @completing(character=Names.CHARACTERS)
    async def flee(self, interaction: Interaction, character: Name | None = None) -> None:
        """Spend your turn to run. You can still be attacked this round"""
        await self.dispatcher.serve(interaction, turns.TakeTurn(0, character, Deed.FLEE))

    @encounter.command()
    async def show(self, interaction: Interaction) -> None:
        """Post the board and every open question again"""
        await self.dispatcher.serve(interaction, encounters.Show())

    @encounter.command(name="next")
    async def next_(self, interaction: Interaction) -> None:
        """GM: end the round now"""
        await self.dispatcher.serve(interaction, encounters.NextRound())

    @encounter.command()
    @described(who="Who may attack again")
    @completing(who=Names.ANYONE)
    async def extra(self, interaction: Interaction, who: Name) -> None:
        """GM: give someone another attack this round"""
        await self.dispatcher.serve(interaction, encounters.GrantAttack(who))

    @encounter.command()
    async def end(self, interaction: Interaction) -> None:
        """GM: end the encounter and post a recap"""
        await self.dispatcher.serve(interaction, encounters.End())
