"""/foe."""

from typing import Any, Literal

from discord import app_commands

from bot.cogs.options import FOE_STATS, Cog, Name, NewName, Several, command, completing, with_stats
from bot.game.actions import foe_attacks, foes
from bot.game.completion import Names
from bot.game.requests import Request
from bot.game.stats import Stats
from u13core.combatant import Status


class FoesCommands(Cog):
    foe = app_commands.Group(name="foe", description="GM: the foes and allies in this fight")

    @command(foe, name="What it is called. A name from the bestiary fills in what is left out")
    @completing(name=Names.BEASTS, like=Names.BEASTS)
    @with_stats(f"count {FOE_STATS} ally")
    def add(self, name: NewName, like: Name | None = None, **stats: Any) -> Request:
        """GM: bring in foes or allies"""
        return foes.AddFoe(Stats(name, **stats), like)

    @command(
        foe,
        foe="Who attacks: one or more names, or: all Goblin",
        target="Whom, if not its last target: one or more names, or: the party",
        weapon="What with, if not its routine or its last weapon",
    )
    @completing(foe=Names.SEVERAL_NPCS, target=Names.SEVERAL_PARTY, weapon=Names.FOE_WEAPONS)
    def attack(self, foe: Several, target: Several | None = None, weapon: Name | None = None) -> Request:
        """GM: declare a foe's attack, for its target to defend against"""
        return foe_attacks.FoeAttack(0, foe, target, weapon)

    @command(foe, foe="Whom to edit", name="A new name")
    @with_stats(FOE_STATS)
    @completing(foe=Names.NPCS)
    def edit(self, foe: Name, name: NewName | None = None, **stats: Any) -> Request:
        """GM: change a foe's or an ally's stats"""
        return foes.EditFoe(foe, Stats(name, **stats))

    @command(
        foe, foe="One or more names with commas between, or: all Goblin", status="Active puts it back in the fight"
    )
    @completing(foe=Names.SEVERAL_NPCS)
    def status(
        self, foe: Several, status: Literal["active", "retreating", "fled", "surrendered", "captured"]
    ) -> Request:
        """GM: have foes retreat, flee, surrender or be captured"""
        return foes.SetStatus(foe, Status(status))

    @command(foe, foe="One or more names with commas between, or: all Goblin")
    @completing(foe=Names.SEVERAL_NPCS)
    def remove(self, foe: Several) -> Request:
        """GM: take foes or allies off the table"""
        return foes.RemoveFoe(foe)
