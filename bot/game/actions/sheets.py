"""Gear, conditions and corrected wounds: what is marked on a sheet in the course of play."""

from dataclasses import dataclass, replace
from functools import partial

from bot.game import lookup
from bot.game.context import Context
from bot.game.request_types import Action
from bot.game.requests import Ref
from bot.game.results import Results
from bot.game.stats import read_name
from u13core import statlists
from u13core.combatant import MAX_LABEL, Combatant, Condition
from u13core.errors import RuleError
from u13core.moves import conditions, sheets
from u13core.names import find, fold, matching


@dataclass(frozen=True)
class MoveGear(Action):
    item: str
    dropped: bool
    who: Ref = None

    @property
    def private(self) -> bool:
        return self.who is not None

    async def run(self, ctx: Context) -> Results:
        bearer = lookup.character(ctx, self.who)
        gear = bearer.gear
        movable = [item for item in gear if item.dropped != self.dropped]
        if not movable and not matching(self.item, gear):
            raise RuleError("no gear to move", case=self.dropped, bearer=bearer)
        exact = any(fold(item.name) == fold(self.item) for item in gear)
        pool = movable if not exact and matching(self.item, movable) else gear
        # A spiked shield may be listed as both weapon and armor, and moves as one.
        name = fold(find(self.item, {fold(item.name): item for item in pool}.values(), "piece of gear").name)
        items = [item for item in movable if fold(item.name) == name] or [i for i in gear if fold(i.name) == name]
        ctx.play_each(partial(sheets.set_dropped, dropped=self.dropped), ((bearer.id, item) for item in items))
        return ctx.acted(confide=bearer.hidden)


@dataclass(frozen=True)
class FindGear(Action):
    """Add to a sheet's weapons or armor."""

    items: str
    weapons: bool
    who: Ref = None

    @property
    def private(self) -> bool:
        return self.who is not None

    async def run(self, ctx: Context) -> Results:
        finder = lookup.character(ctx, self.who)
        if self.weapons:
            ctx.play(sheets.edit, replace(finder, weapons=(*finder.weapons, *statlists.read_weapons(self.items))))
        else:
            ctx.play(sheets.edit, replace(finder, armor=(*finder.armor, *statlists.read_armor(self.items))))
        return ctx.acted(ctx.table.get(finder.id), confide=finder.hidden)


@dataclass(frozen=True)
class AddCondition(Action):
    condition: Condition
    who: str | None = None

    async def run(self, ctx: Context) -> Results:
        condition = replace(self.condition, name=read_name(self.condition.name, MAX_LABEL))
        bearers = _bearers(ctx, self.who)
        ctx.play_each(conditions.add, ((bearer.id, condition) for bearer in bearers))
        return ctx.acted()


@dataclass(frozen=True)
class RemoveCondition(Action):
    name: str
    who: str | None = None

    async def run(self, ctx: Context) -> Results:
        bearers = _bearers(ctx, self.who)
        held = {fold(condition.name): condition for bearer in bearers for condition in bearer.conditions}
        if not held:
            raise RuleError("no conditions", bearer=bearers[0])
        name = fold(find(self.name, held.values(), "condition on them").name)
        ending = [(bearer.id, c) for bearer in bearers for c in bearer.conditions if fold(c.name) == name]
        ctx.play_each(conditions.remove, ending)
        return ctx.acted()


@dataclass(frozen=True)
class AddWound(Action):
    who: str
    value: int
    box: int | None = None
    treated: bool = False

    private = True

    async def run(self, ctx: Context) -> Results:
        wounded = _to_correct(ctx, self.who)
        ctx.play(sheets.add_wound, wounded.id, self.value, self.box, treated=self.treated)
        return ctx.acted(confide=wounded.hidden)


@dataclass(frozen=True)
class RemoveWound(Action):
    who: str
    box: int

    private = True

    async def run(self, ctx: Context) -> Results:
        wounded = _to_correct(ctx, self.who)
        ctx.play(sheets.remove_wound, wounded.id, self.box)
        return ctx.acted(confide=wounded.hidden)


@dataclass(frozen=True)
class ClearWounds(Action):
    who: str

    async def run(self, ctx: Context) -> Results:
        ctx.play(sheets.clear_wounds, _to_correct(ctx, self.who).id)
        return ctx.acted()


def _bearers(ctx: Context, typed: str | None) -> list[Combatant]:
    if typed is None:
        return [lookup.character(ctx, None, "who")]
    return [ctx.require_control(bearer) for bearer in dict.fromkeys(lookup.several(ctx, typed))]


def _to_correct(ctx: Context, typed: str) -> Combatant:
    ctx.require_gm("correct wounds")
    return lookup.among(typed, lookup.known(ctx))
