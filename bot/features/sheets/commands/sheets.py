"""/gear, /item, /condition and /wound."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from discord.app_commands import Range

from bot.engine import lookup
from bot.engine.completion import ListOf
from bot.engine.context import Context
from bot.engine.requests import Request
from bot.features.completers import Names, subject
from bot.features.options import Box, Cog, Label, Level, Name, Several, command, command_group, completing
from bot.features.sheets.actions import items, sheets
from u13core.belongings import EMPTY_STASH
from u13core.bounds import MAX_ITEM_COUNT, MAX_ITEM_NOTE, MAX_ROUNDS
from u13core.condition import Condition, Scope
from u13core.damage import DamageKind
from u13core.names import Named

ItemCount: TypeAlias = Range[int, 1, MAX_ITEM_COUNT]


def carried_items(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    return subject(ctx, given).items


def _gear(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    return subject(ctx, given).gear


def _characters_and_stash(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    stash = [ctx.table.stash] if ctx.table.stash != EMPTY_STASH else []
    return [*filter(ctx.controls, lookup.known(ctx)), *stash]


class SheetsCommands(Cog):
    gear = command_group("gear")
    item = command_group("item")
    condition = command_group("condition")
    wound = command_group("wound")

    @command(gear)
    @completing(item=Names.HELD, character=Names.CHARACTERS)
    def drop(self, item: Name, character: Name | None = None) -> Request:
        return sheets.MoveGear(item, dropped=True, who=character)

    @command(gear)
    @completing(item=Names.DROPPED, character=Names.CHARACTERS)
    def take(self, item: Name, character: Name | None = None, new: Literal["weapon", "armor"] | None = None) -> Request:
        if new:
            return sheets.FindGear(item, new == "weapon", who=character)
        return sheets.MoveGear(item, dropped=False, who=character)

    @command(gear, "give")
    @completing(item=_gear, to=Names.ANYONE, character=Names.CHARACTERS)
    def give_gear(self, item: Name, to: Name, character: Name | None = None) -> Request:
        return sheets.GiveGear(item, to, who=character)

    @command(item, "add")
    @completing(name=carried_items, character=ListOf(Names.CHARACTERS, ("The party", "Stash")))
    def add_item(
        self,
        name: Name,
        count: ItemCount | None = None,
        character: Several | None = None,
        note: Range[str, 1, MAX_ITEM_NOTE] = "",
        secret: bool | None = None,
    ) -> Request:
        return items.AddItem(name, count, note, secret, who=character)

    @command(item, "use")
    @completing(name=carried_items, character=_characters_and_stash)
    def use_item(self, name: Name, count: ItemCount | None = None, character: Name | None = None) -> Request:
        return items.SpendItem(name, count, who=character)

    @command(item, "give")
    @completing(name=carried_items, to=ListOf(Names.ANYONE, ("The party", "Stash")), character=_characters_and_stash)
    def give_item(
        self, name: Name, to: Several, count: ItemCount | None = None, character: Name | None = None
    ) -> Request:
        return items.SpendItem(name, count, to, who=character)

    @command(condition, "add")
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
        armor: Level = 0,
        loses_turn: bool = False,
        secret: bool | None = None,
    ) -> Request:
        kind = DamageKind(damage) if damage else None
        condition = Condition(name, step, Scope(on), rounds, kind, ignore_armor, armor=armor, loses_turn=loses_turn)
        return sheets.AddCondition(condition, who, secret=secret)

    @command(condition, "remove")
    @completing(name=Names.CONDITIONS, who=Names.SEVERAL)
    def remove_condition(self, name: Name, who: Several | None = None) -> Request:
        return sheets.RemoveCondition(name, who)

    @command(wound, "add")
    @completing(who=Names.ANYONE)
    def add_wound(self, who: Name, value: Box, box: Box | None = None, treated: bool = False) -> Request:
        return sheets.AddWound(who, value, box, treated)

    @command(wound, "remove")
    @completing(who=Names.ANYONE)
    def remove_wound(self, who: Name, box: Box) -> Request:
        return sheets.RemoveWound(who, box)

    @command(wound)
    @completing(who=Names.ANYONE)
    def clear(self, who: Name) -> Request:
        return sheets.ClearWounds(who)
