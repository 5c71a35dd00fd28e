"""/bestiary."""

from typing import Any

from discord import Interaction, app_commands

from bot.cogs.options import (
    FOE_STATS,
    Cog,
    Name,
    NewName,
    completing,
    described,
    with_stats,
)
from bot.game.actions import bestiary
from bot.game.completion import Names
from bot.game.stats import Stats


class BestiaryCommands(Cog):
    beasts = app_commands.Group(name="bestiary", description="Your own foes on this server, and the built-in ones")

    @beasts.command()
    @described("like", name="What it is called. A name from the bestiary fills in what is left out")
    @completing(name=Names.BEASTS, like=Names.BEASTS)
    @with_stats(f"count {FOE_STATS} ally")
    async def save(self, interaction: Interaction, name: NewName, like: Name | None = None, **stats: Any) -> None:
        """Keep a foe for later fights"""
        await self.dispatcher.serve(interaction, bestiary.SaveBeast(Stats(name, **stats), like))

    @beasts.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """List your foes and the built-in ones"""
        await self.dispatcher.serve(interaction, bestiary.ListBeasts())

    @beasts.command()
    @described(name="Which foe")
    @completing(name=Names.BEASTS)
    async def show(self, interaction: Interaction, name: Name) -> None:
        """Show a foe's stats and meter"""
        await self.dispatcher.serve(interaction, bestiary.ShowBeast(name))

    @beasts.command()
    @described(name="Which of your foes")
    @completing(name=Names.OWN_BEASTS)
    async def delete(self, interaction: Interaction, name: Name) -> None:
        """Delete one of your own foes"""
        await self.dispatcher.serve(interaction, bestiary.DeleteBeast(name))
