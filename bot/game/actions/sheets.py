"""Gear, items, conditions and corrected wounds: what is marked on a sheet in the course of play."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.game import lookup
from bot.game.context import Context
from bot.game.request_types import Action
from bot.game.requests import Ref
from bot.game.results import Notice, Results
from bot.game.stats import read_name
from u13core import statlists
from u13core.combatant import MAX_LABEL, Combatant, Condition, Side
from u13core.errors import Phrase, RuleError
from u13core.moves import conditions, items, sheets
from u13core.names import find, fold, matching, tidy
from u13core.plans import NUMBER_WORDS

_NUMBERS = NUMBER_WORDS | {"a dozen": 12, "twenty": 20}
_DIGITS = r"\d[\d,]{0,6}(?<!,)"
_MEASURE = r"[ -]?(?:ft|feet|foot|[cm]?m|met(?:er|re)s?|lbs?|handed|gauge|st|nd|rd|th)\b"
_COUNTED = (
    rf"(?P<count>{_DIGITS}|{'|'.join(_NUMBERS)})(?!{_MEASURE})(?:(?: ?[x×])? |(?=[gscpe]p$))(?P<name>.+)",
    rf"(?P<name>.+?)(?: [x×] ?| ?\([x×]? ?(?=[\d,]+\))|: ?)(?P<count>{_DIGITS})\)?",
)
_SEVERAL = re.compile(rf"(?:[&+]|\band) +(?:\d|(?:{'|'.join(_NUMBERS)}|an?) )|[,;](?!\d{{3}})", re.IGNORECASE)
_LOOSE_NUMBER = re.compile(rf"^[-+−–] ?\d|^\d++(?!{_MEASURE})| [-+]?{_DIGITS}$", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class _OnASheet(Action):
    """Whoever is named may be a hidden foe."""

    who: Ref = None

    @property
    def private(self) -> bool:
        return self.who is not None


@dataclass(frozen=True)
class MoveGear(_OnASheet):
    item: str
    dropped: bool

    async def run(self, ctx: Context) -> Results:
        bearer = lookup.character(ctx, self.who)
        gear = bearer.gear
        movable = [item for item in gear if item.dropped != self.dropped]
        if not movable and not matching(self.item, gear):
            raise RuleError("no gear to move", case=self.dropped, bearer=bearer)
        exact = any(fold(item.name) == fold(self.item) for item in gear)
        name = _gear_name(self.item, movable if not exact and matching(self.item, movable) else gear)
        ctx.play(sheets.move_gear, bearer.id, name, dropped=self.dropped)
        return ctx.acted(confide=bearer.hidden)


@dataclass(frozen=True)
class FindGear(_OnASheet):
    """Add to a sheet's weapons or armor."""

    items: str
    weapons: bool

    async def run(self, ctx: Context) -> Results:
        finder = lookup.character(ctx, self.who)
        if self.weapons:
            ctx.play(sheets.edit, replace(finder, weapons=(*finder.weapons, *statlists.read_weapons(self.items))))
        else:
            ctx.play(sheets.edit, replace(finder, armor=(*finder.armor, *statlists.read_armor(self.items))))
        remarks = statlists.remarks(statlists.read_weapons if self.weapons else statlists.read_armor, self.items)
        return *ctx.acted(ctx.table.get(finder.id), confide=finder.hidden), *remarked(remarks)


@dataclass(frozen=True)
class GiveGear(_OnASheet):
    item: str
    to: str

    async def run(self, ctx: Context) -> Results:
        giver = lookup.character(ctx, self.who)
        taker = _taker(ctx, giver, self.to)
        if taker.side is Side.FOES:
            ctx.require_gm("arm a foe")
        if _is_item(giver, self.item) and not matching(self.item, giver.gear):
            raise RuleError("item is no gear", name=tidy(self.item))
        ctx.play(items.give_gear, giver.id, taker.id, _gear_name(self.item, giver.gear))
        return ctx.acted(confide=giver.hidden or taker.hidden)


@dataclass(frozen=True)
class AddItem(_OnASheet):
    name: str
    count: int | None = None

    async def run(self, ctx: Context) -> Results:
        bearer = lookup.character(ctx, self.who)
        name, count = _counted(bearer, self.name, self.count)
        ctx.play(items.add, bearer.id, read_name(name, MAX_LABEL), count)
        return ctx.acted(confide=bearer.hidden)


@dataclass(frozen=True)
class SpendItem(_OnASheet):
    """Use it up or, with someone to give it `to`, hand it over."""

    name: str
    count: int | None = None
    to: str | None = None

    async def run(self, ctx: Context) -> Results:
        bearer = lookup.character(ctx, self.who)
        if self.to and not _is_item(bearer, self.name) and (gear := matching(self.name, bearer.gear)):
            raise RuleError("gear is no item", name=gear[0])
        if not bearer.items:
            raise RuleError("no items", bearer=bearer)
        name, count = _counted(bearer, self.name, self.count)
        item = items.held(bearer, name) or find(name, bearer.items, "item")
        if self.to is None:
            ctx.play(items.use, bearer.id, item.name, count)
        else:
            ctx.play(items.give, bearer.id, _taker(ctx, bearer, self.to).id, item.name, count)
        return ctx.acted(confide=bearer.hidden)


@dataclass(frozen=True)
class AddCondition(Action):
    condition: Condition
    who: str | None = None

    async def run(self, ctx: Context) -> Results:
        condition = replace(self.condition, name=read_name(self.condition.name, MAX_LABEL))
        if condition.ignore_armor and not condition.damage:
            raise RuleError("ignores armor without damage")
        bearers = _bearers(ctx, self.who)
        ctx.play_each(conditions.add, ((bearer.id, condition) for bearer in bearers))
        idle = condition.damage and not ctx.table.encounter
        return *ctx.acted(), *([Notice(Phrase("condition waits for a fight"))] if idle else [])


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


def remarked(remarks: Sequence[Phrase]) -> tuple[Notice, ...]:
    """A private word after a card, if there is anything to say about what was typed."""
    return (Notice(Phrase("remarks", remarks=remarks)),) if remarks else ()


def _gear_name(typed: str, gear: Iterable[sheets.Gear]) -> str:
    return find(typed, {fold(piece.name): piece for piece in gear}.values(), "piece of gear").name


def _is_item(bearer: Combatant, typed: str) -> bool:
    return bool(items.held(bearer, typed) or matching(typed, bearer.items))


def _counted(bearer: Combatant, typed: str, count: int | None) -> tuple[str, int]:
    """With no count given, `20 arrows` and `Arrows x20` carry their own. `10 ft pole` does not, and `Key 12` may."""
    typed = tidy(typed)
    if count is not None or items.held(bearer, typed):
        return typed, count or 1
    if _SEVERAL.search(typed):
        raise RuleError("several items")
    for pattern in _COUNTED:
        if match := re.fullmatch(pattern, typed, re.IGNORECASE):
            return match["name"], _NUMBERS.get(fold(match["count"])) or int(match["count"].replace(",", ""))
    if _LOOSE_NUMBER.search(typed):
        raise RuleError("unclear count", typed=typed)
    return typed, 1


def _taker(ctx: Context, giver: Combatant, typed: str) -> Combatant:
    taker = lookup.among(typed, lookup.known(ctx))
    if taker.hidden:  # a refusal could tell what it carries
        ctx.require_gm("give to a hidden foe")
    if not ctx.controls(taker) and not ctx.table.is_present(giver.id):
        raise RuleError("giver not seated", giver=giver)
    return taker


def _bearers(ctx: Context, typed: str | None) -> list[Combatant]:
    if typed is None:
        return [lookup.character(ctx, None, "who")]
    return [ctx.require_control(bearer) for bearer in lookup.several(ctx, typed)]


def _to_correct(ctx: Context, typed: str) -> Combatant:
    ctx.require_gm("correct wounds")
    return lookup.among(typed, lookup.known(ctx))
