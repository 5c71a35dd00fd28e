"""/gear, /item, /condition and /wound."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.cogs.options import Box, Cog, Label, Name, Several, completing, described
from bot.game.actions import sheets
from bot.game.completion import Names, subject
from bot.game.context import Context
from u13core.combatant import MAX_ITEM_COUNT, MAX_ROUNDS, Condition, Scope
from u13core.damage import DamageKind
from u13core.names import Named

_WHO = "One or more names, if not your own character"
_TO = "Who gets it: someone at this table, or another character of yours"
_HOW_MANY = "How many (1 if left out)"
ItemCount: TypeAlias = Range[int, 1, MAX_ITEM_COUNT]


def _items(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    return subject(ctx, given).items


def _gear(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    return subject(ctx, given).gear


class SheetsCommands(Cog):
    gear = app_commands.Group(name="gear", description="Drop, pick up or hand over a weapon or a piece of armor")
    item = app_commands.Group(name="item", description="Things that are counted: arrows, torches, coins, potions")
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
        item="Something that was dropped, or something new with its value: Dagger 1, Sword 4, Mail 3",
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
        request = (
            sheets.FindGear(item, new == "weapon", who=character)
            if new
            else sheets.MoveGear(item, False, who=character)
        )
        await self.dispatcher.serve(interaction, request)

    @gear.command(name="give")
    @described("character", item="A weapon or a piece of armor", to=_TO)
    @completing(item=_gear, to=Names.ANYONE, character=Names.CHARACTERS)
    async def give_gear(self, interaction: Interaction, item: Name, to: Name, character: Name | None = None) -> None:
        """Hand over a weapon or a piece of armor"""
        await self.dispatcher.serve(interaction, sheets.GiveGear(item, to, who=character))

    @item.command(name="add")
    @described("character", name="What it is, like: Torch", count=_HOW_MANY)
    @completing(name=_items, character=Names.CHARACTERS)
    async def add_item(
        self, interaction: Interaction, name: Name, count: ItemCount | None = None, character: Name | None = None
    ) -> None:
        """Put something on a sheet, or more of it"""
        await self.dispatcher.serve(interaction, sheets.AddItem(name, count, who=character))

    @item.command(name="use")
    @described("character", name="Which item", count=_HOW_MANY)
    @completing(name=_items, character=Names.CHARACTERS)
    async def use_item(
        self, interaction: Interaction, name: Name, count: ItemCount | None = None, character: Name | None = None
    ) -> None:
        """Use something up, or spend it. This takes no turn"""
        await self.dispatcher.serve(interaction, sheets.SpendItem(name, count, who=character))

    @item.command(name="give")
    @described("character", name="Which item", to=_TO, count=_HOW_MANY)
    @completing(name=_items, to=Names.ANYONE, character=Names.CHARACTERS)
    async def give_item(
        self,
        interaction: Interaction,
        name: Name,
        to: Name,
        count: ItemCount | None = None,
        character: Name | None = None,
    ) -> None:
        """Hand something over"""
        await self.dispatcher.serve(interaction, sheets.SpendItem(name, count, to, who=character))

    @condition.command(name="add")
    @described(
        name="What it is called, like: Prone",
        who=_WHO,
        step="How it moves the edge: -1 is a step down, 1 a step up",
        on="Which checks it touches (all, if left out)",
        rounds="How many rounds. This one counts only if their turn is still to come. Left out: until removed",
        damage="For poison or fire: the kind of damage that it does at the end of each round",
        ignore_armor="Armor does not stop its damage",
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
        damage: Literal["standard", "greater", "major"] | None = None,
        ignore_armor: bool = False,
    ) -> None:
        """Give someone a condition"""
        condition = Condition(name, step, Scope(on), rounds, DamageKind(damage) if damage else None, ignore_armor)
        await self.dispatcher.serve(interaction, sheets.AddCondition(condition, who))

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
