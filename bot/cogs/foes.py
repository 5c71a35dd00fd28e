"""/foe and /bestiary."""

from collections.abc import Callable
from typing import Any, Literal

from discord import Interaction, app_commands

from bot.cogs.options import (
    Boxes,
    Cog,
    Count,
    Level,
    Name,
    NewName,
    Several,
    StatList,
    as_method,
    completing,
    described,
)
from bot.game.actions import bestiary, foe_attacks, foes
from bot.game.completion import Names
from bot.game.requests import Request
from bot.game.stats import Stats
from u13core.combatant import Status

_STATS = "fighting agility weapons armor safe_boxes doubled regenerates hidden skills"


def _from_stats(request: Callable[[Stats, str | None], Request]) -> Any:
    """/foe add and /bestiary save take the same options."""

    @described(
        f"count ally like {_STATS}", name="What it is called. A name from the bestiary fills in what is left out"
    )
    @completing(name=Names.BEASTS, like=Names.BEASTS)
    async def command(
        self: Cog,
        interaction: Interaction,
        name: NewName,
        count: Count | None = None,
        fighting: Level | None = None,
        agility: Level | None = None,
        weapons: StatList | None = None,
        armor: StatList | None = None,
        safe_boxes: Boxes | None = None,
        doubled: Boxes | None = None,
        regenerates: bool | None = None,
        hidden: bool | None = None,
        ally: bool | None = None,
        skills: StatList | None = None,
        like: Name | None = None,
    ) -> None:
        stats = Stats(
            name, fighting, agility, weapons, armor, skills, safe_boxes, doubled, regenerates, hidden, count, ally
        )
        await self.dispatcher.serve(interaction, request(stats, like))

    return as_method(command)


class FoesCommands(Cog):
    foe = app_commands.Group(name="foe", description="GM: the foes and allies in this fight")
    beasts = app_commands.Group(name="bestiary", description="Your own foes on this server, and the built-in ones")

    add: Any = foe.command(name="add", description="GM: bring in foes or allies")(_from_stats(foes.AddFoe))
    save: Any = beasts.command(name="save", description="Keep a foe for later fights")(_from_stats(bestiary.SaveBeast))

    @foe.command()
    @described(foe="Who attacks", target="Whom, if not its last target", weapon="What with, if not its last weapon")
    @completing(foe=Names.NPCS, target=Names.PARTY_FIRST, weapon=Names.FOE_WEAPONS)
    async def attack(
        self, interaction: Interaction, foe: Name, target: Name | None = None, weapon: Name | None = None
    ) -> None:
        """GM: declare a foe's attack, for its target to defend against"""
        await self.dispatcher.serve(interaction, foe_attacks.FoeAttack(0, foe, target, weapon))

    @foe.command()
    @described(_STATS, foe="Whom to edit", name="A new name")
    @completing(foe=Names.NPCS)
    async def edit(
        self,
        interaction: Interaction,
        foe: Name,
        name: NewName | None = None,
        fighting: Level | None = None,
        agility: Level | None = None,
        weapons: StatList | None = None,
        armor: StatList | None = None,
        safe_boxes: Boxes | None = None,
        doubled: Boxes | None = None,
        regenerates: bool | None = None,
        hidden: bool | None = None,
        skills: StatList | None = None,
    ) -> None:
        """GM: change a foe's or an ally's stats"""
        stats = Stats(name, fighting, agility, weapons, armor, skills, safe_boxes, doubled, regenerates, hidden)
        await self.dispatcher.serve(interaction, foes.EditFoe(foe, stats))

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
