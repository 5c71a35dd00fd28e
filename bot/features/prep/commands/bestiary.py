"""/bestiary."""

from typing import Any

from bot.engine.requests import Request
from bot.features.completers import Names
from bot.features.options import FOE_STATS, Cog, Name, NewName, command, command_group, completing, with_stats
from bot.features.prep.actions import bestiary
from bot.features.sheets.actions.stats import Stats


class BestiaryCommands(Cog):
    beasts = command_group("bestiary")

    @command(beasts)
    @completing(name=Names.BEASTS, like=Names.BEASTS)
    @with_stats(f"count {FOE_STATS} ally")
    def save(self, name: NewName, like: Name | None = None, **stats: Any) -> Request:
        return bestiary.SaveBeast(Stats(name, **stats), like)

    @command(beasts)
    def list_(self) -> Request:
        return bestiary.ListBeasts()

    @command(beasts)
    @completing(name=Names.BEASTS)
    def show(self, name: Name) -> Request:
        return bestiary.ShowBeast(name)

    @command(beasts)
    @completing(name=Names.OWN_BEASTS)
    def delete(self, name: Name) -> Request:
        return bestiary.DeleteBeast(name)
