"""/gear, /condition and /wound."""

from typing import Literal

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.cogs.options import Box, Cog, Label, Name, Several, completing, described
from bot.game.actions import sheets
from bot.game.completion import Names
from u13core.combatant import MAX_ROUNDS, Condition, Scope

_WHO = "One or more names, if not your own character"


class SheetsCommands(Cog):
    gear = app_commands.Group(name="gear", description="Drop or pick up a weapon or a piece of armor")
    condition = app_commands.Group(name="condition", description="Conditions, which may move the edge")
    wound = app_commands.Group(name="wound", description="GM: correct a meter by hand")

    @gear.command()
    @described("character", item="A weapon or a piece of armor")
    @completing(item=Names.HELD, character=Names.CHARACTERS)
    async def drop(self, interaction: Interaction, item: Name, character: Name | None = None) -> None:
        """Drop a weapon or a piece of armor"""
        await self.dispatcher.serve(interaction, sheets.MoveGear(item, dropped=True, who=character))

    @gear.command()
    @described(
        "character",
        item="Something that was dropped, or something new with its value, like: Axe 3",
        new="For something that is not on the sheet yet: what it is",
    )
    @completing(item=Names.DROPPED, character=Names.CHARACTERS)
    async def take(
        self,
        interaction: Interaction,
        item: Name,
        character: Name | None = None,
        new: Literal["weapon", "armor"] | None = None,
    ) -> None:
        """Pick up something that was dropped, or something new"""
        request = sheets.FindGear(item, new == "weapon", character) if new else sheets.MoveGear(item, False, character)
        await self.dispatcher.serve(interaction, request)

    @condition.command(name="add")
    @described(
        name="What it is called, like: Prone",
        who=_WHO,
        step="How it moves the edge: -1 is a step down, 1 a step up",
        on="Which checks it touches (all, if left out)",
        rounds="How many round ends it lasts. Left out, it stays until removed",
    )
    @completing(name=Names.NEW_CONDITIONS, who=Names.SEVERAL)
    async def add_condition(
        self,
        interaction: Interaction,
        name: Label,
        who: Several | None = None,
        step: Range[int, -1, 1] = 0,
        on: Literal["attack", "defense", "all"] = "all",
        rounds: Range[int, 1, MAX_ROUNDS] | None = None,
    ) -> None:
        """Give someone a condition"""
        await self.dispatcher.serve(interaction, sheets.AddCondition(Condition(name, step, Scope(on), rounds), who))

    @condition.command(name="remove")
    @described(name="Which condition", who=_WHO)
    @completing(name=Names.CONDITIONS, who=Names.SEVERAL)
    async def remove_condition(self, interaction: Interaction, name: Name, who: Several | None = None) -> None:
        """End a condition"""
        await self.dispatcher.serve(interaction, sheets.RemoveCondition(name, who))

    @wound.command(name="add")
    @described(
        who="Whose meter",
        value="The wound's real value",
        box="Its box, if not the first free one from its value up",
        treated="It has had first aid already",
    )
    @completing(who=Names.ANYONE)
    async def add_wound(
        self, interaction: Interaction, who: Name, value: Box, box: Box | None = None, treated: bool = False
    ) -> None:
        """GM: write in a wound, whatever the armor"""
        await self.dispatcher.serve(interaction, sheets.AddWound(who, value, box, treated))

    @wound.command(name="remove")
    @described(who="Whose meter", box="The number of the box to empty")
    @completing(who=Names.ANYONE)
    async def remove_wound(self, interaction: Interaction, who: Name, box: Box) -> None:
        """GM: take one wound away"""
        await self.dispatcher.serve(interaction, sheets.RemoveWound(who, box))

    @wound.command()
    @described(who="Whose meter")
    @completing(who=Names.ANYONE)
    async def clear(self, interaction: Interaction, who: Name) -> None:
        """GM: take every wound away"""
        await self.dispatcher.serve(interaction, sheets.ClearWounds(who))
