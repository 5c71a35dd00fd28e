"""/gear, /item, /condition and /wound."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from discord import app_commands
from discord.app_commands import Range

from bot.cogs.options import Box, Cog, Label, Name, Several, command, completing
from bot.game.actions import items, sheets
from bot.game.completion import Names, subject
from bot.game.context import Context
from bot.game.requests import Request
from u13core.combatant import MAX_ITEM_COUNT, MAX_ROUNDS, Condition, Scope
from u13core.damage import DamageKind
from u13core.names import Named

_WHO = "One or more names, if not your own character"
_TO = "Who gets it: someone at this table, or another character of yours"
_HOW_MANY = "How many (1 if left out)"
ItemCount: TypeAlias = Range[int, 1, MAX_ITEM_COUNT]


def carried_items(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    return subject(ctx, given).items


def _gear(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    return subject(ctx, given).gear


class SheetsCommands(Cog):
    gear = app_commands.Group(name="gear", description="Drop, pick up or hand over a weapon or a piece of armor")
    item = app_commands.Group(name="item", description="Things that are counted: arrows, torches, coins, potions")
    condition = app_commands.Group(name="condition", description="Conditions, which may move the edge")
    wound = app_commands.Group(name="wound", description="GM: correct a meter by hand")

    @command(gear, item="A weapon or a piece of armor")
    @completing(item=Names.HELD, character=Names.CHARACTERS)
    def drop(self, item: Name, character: Name | None = None) -> Request:
        """Drop a weapon or a piece of armor"""
        return sheets.MoveGear(item, dropped=True, who=character)

    @command(
        gear,
        item="Something that was dropped, or something new with its value: Dagger 1, Sword 4, Mail 3",
        new="For something that is not on the sheet yet: what it is",
    )
    @completing(item=Names.DROPPED, character=Names.CHARACTERS)
    def take(self, item: Name, character: Name | None = None, new: Literal["weapon", "armor"] | None = None) -> Request:
        """Pick up something that was dropped, or something new"""
        if new:
            return sheets.FindGear(item, new == "weapon", who=character)
        return sheets.MoveGear(item, dropped=False, who=character)

    @command(gear, "give", item="A weapon or a piece of armor", to=_TO)
    @completing(item=_gear, to=Names.ANYONE, character=Names.CHARACTERS)
    def give_gear(self, item: Name, to: Name, character: Name | None = None) -> Request:
        """Hand over a weapon or a piece of armor"""
        return sheets.GiveGear(item, to, who=character)

    @command(item, "add", name="What it is, like: Torch, or: 20 arrows, 3 gold", count=_HOW_MANY)
    @completing(name=carried_items, character=Names.CHARACTERS)
    def add_item(self, name: Name, count: ItemCount | None = None, character: Name | None = None) -> Request:
        """Put something on a sheet, or more of it"""
        return items.AddItem(name, count, who=character)

    @command(item, "use", name="Which item", count=_HOW_MANY)
    @completing(name=carried_items, character=Names.CHARACTERS)
    def use_item(self, name: Name, count: ItemCount | None = None, character: Name | None = None) -> Request:
        """Use something up, or spend it. This takes no turn"""
        return items.SpendItem(name, count, who=character)

    @command(item, "give", name="Which item", to=_TO, count=_HOW_MANY)
    @completing(name=carried_items, to=Names.ANYONE, character=Names.CHARACTERS)
    def give_item(self, name: Name, to: Name, count: ItemCount | None = None, character: Name | None = None) -> Request:
        """Hand something over"""
        return items.SpendItem(name, count, to, who=character)

    @command(
        condition,
        "add",
        name="What it is called, like: Prone",
        who=_WHO,
        step="How it moves the edge: -1 is a step down, 1 a step up",
        on="Which checks it touches (all, if left out)",
        rounds="How many rounds. This one counts only if their turn is still to come. Left out: until removed",
        damage="For poison or fire: the kind of damage that it does at the end of each round",
        ignore_armor="Armor does not stop its damage",
    )
    @completing(name=Names.NEW_CONDITIONS, who=Names.SEVERAL)
    def add_condition(
        self,
        name: Label,
        who: Several | None = None,
        step: Range[int, -1, 1] = 0,
        on: Literal["attack", "defense", "all"] = "all",
        rounds: Range[int, 1, MAX_ROUNDS] | None = None,
        damage: Literal["standard", "greater", "major"] | None = None,
        ignore_armor: bool = False,
    ) -> Request:
        """Give someone a condition"""
        condition = Condition(name, step, Scope(on), rounds, DamageKind(damage) if damage else None, ignore_armor)
        return sheets.AddCondition(condition, who)

    @command(condition, "remove", name="Which condition", who=_WHO)
    @completing(name=Names.CONDITIONS, who=Names.SEVERAL)
    def remove_condition(self, name: Name, who: Several | None = None) -> Request:
        """End a condition"""
        return sheets.RemoveCondition(name, who)

    @command(
        wound,
        "add",
        who="Whose meter",
        value="The wound's real value",
        box="Its box, if not the first free one from its value up",
        treated="It has had first aid already",
    )
    @completing(who=Names.ANYONE)
    def add_wound(self, who: Name, value: Box, box: Box | None = None, treated: bool = False) -> Request:
        """GM: write in a wound, whatever the armor"""
        return sheets.AddWound(who, value, box, treated)

    @command(wound, "remove", who="Whose meter", box="The number of the box to empty")
    @completing(who=Names.ANYONE)
    def remove_wound(self, who: Name, box: Box) -> Request:
        """GM: take one wound away"""
        return sheets.RemoveWound(who, box)

    @command(wound, who="Whose meter")
    @completing(who=Names.ANYONE)
    def clear(self, who: Name) -> Request:
        """GM: take every wound away"""
        return sheets.ClearWounds(who)
