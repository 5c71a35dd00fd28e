"""/foe."""

from typing import Any, Literal

from discord import Interaction, app_commands

from bot.cogs.options import (
    FOE_STATS,
    Cog,
    Name,
    NewName,
    Several,
    completing,
    described,
    with_stats,
)
from bot.game.actions import foe_attacks, foes
from bot.game.completion import Names
from bot.game.stats import Stats
from u13core.combatant import Status


class FoesCommands(Cog):
    foe = app_commands.Group(name="foe", description="GM: the foes and allies in this fight")

    @foe.command()
    @described("like", name="What it is called. A name from the bestiary fills in what is left out")
    @completing(name=Names.BEASTS, like=Names.BEASTS)
    @with_stats(f"count {FOE_STATS} ally")
    async def add(self, interaction: Interaction, name: NewName, like: Name | None = None, **stats: Any) -> None:
        """GM: bring in foes or allies"""
        await self.dispatcher.serve(interaction, foes.AddFoe(Stats(name, **stats), like))

    @foe.command()
    @described(
        foe="Who attacks: one or more names, or: all Goblin",
        target="Whom, if not its last target: one or more names, or: the party",
        weapon="What with, if not its routine or its last weapon",
    )
    @completing(foe=Names.SEVERAL_NPCS, target=Names.SEVERAL_PARTY, weapon=Names.FOE_WEAPONS)
    async def attack(
        self, interaction: Interaction, foe: Several, target: Several | None = None, weapon: Name | None = None
    ) -> None:
        """GM: declare a foe's attack, for its target to defend against"""
        await self.dispatcher.serve(interaction, foe_attacks.FoeAttack(0, foe, target, weapon))

    @foe.command()
    @with_stats(FOE_STATS)
    @described(foe="Whom to edit", name="A new name")
    @completing(foe=Names.NPCS)
    async def edit(self, interaction: Interaction, foe: Name, name: NewName | None = None, **stats: Any) -> None:
        """GM: change a foe's or an ally's stats"""
        await self.dispatcher.serve(interaction, foes.EditFoe(foe, Stats(name, **stats)))

    @foe.command()
    @described(foe="One or more names with commas between, or: all Goblin", status="Active puts it back in the fight")
    @completing(foe=Names.SEVERAL_NPCS)
    async def status(
        self,
        interaction: Interaction,
        foe: Several,
        status: Literal["active", "retreating", "fled", "surrendered", "captured"],
    ) -> None:
        """GM: have foes retreat, flee, surrender or be captured"""
        await self.dispatcher.serve(interaction, foes.SetStatus(foe, Status(status)))

    @foe.command()
    @described(foe="One or more names with commas between, or: all Goblin")
    @completing(foe=Names.SEVERAL_NPCS)
    async def remove(self, interaction: Interaction, foe: Several) -> None:
        """GM: take foes or allies off the table"""
        await self.dispatcher.serve(interaction, foes.RemoveFoe(foe))
