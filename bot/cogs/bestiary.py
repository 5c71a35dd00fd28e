"""/bestiary."""

from typing import Any

from discord import app_commands

from bot.cogs.options import FOE_STATS, Cog, Name, NewName, command, completing, with_stats
from bot.game.actions import bestiary
from bot.game.completion import Names
from bot.game.requests import Request
from bot.game.stats import Stats


class BestiaryCommands(Cog):
    beasts = app_commands.Group(name="bestiary", description="Your own foes on this server, and the built-in ones")

    @command(beasts, name="What it is called. A name from the bestiary fills in what is left out")
    @completing(name=Names.BEASTS, like=Names.BEASTS)
    @with_stats(f"count {FOE_STATS} ally")
    def save(self, name: NewName, like: Name | None = None, **stats: Any) -> Request:
        """Keep a foe for later fights"""
        return bestiary.SaveBeast(Stats(name, **stats), like)

    @command(beasts)
    def list_(self) -> Request:
        """List your foes and the built-in ones"""
        return bestiary.ListBeasts()

    @command(beasts, name="Which foe")
    @completing(name=Names.BEASTS)
    def show(self, name: Name) -> Request:
        """Show a foe's stats and meter"""
        return bestiary.ShowBeast(name)

    @command(beasts, name="Which of your foes")
    @completing(name=Names.OWN_BEASTS)
    def delete(self, name: Name) -> Request:
        """Delete one of your own foes"""
        return bestiary.DeleteBeast(name)
