"""Offering loot, taking it and splitting it."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.engine import elsewhere, lookup
from bot.engine.context import Context
from bot.engine.request_types import Action
from bot.engine.requests import Ref, Request
from bot.engine.results import Choice, ChooseOne, Form, FormField, LootShown, NeedsInput, Results
from bot.features.sheets.actions.stats import read_name
from u13core import item_names, statlists
from u13core.belongings import MAX_FINDS, Find, carried_by
from u13core.bounds import MAX_LABEL
from u13core.combatant import Item, Side
from u13core.errors import Phrase, RuleError, option
from u13core.moves import loot


def key_of(find: Find) -> int:
    """What a button calls one kind of loot, however many of it are left."""
    return zlib.crc32(repr(replace(find, count=1)).encode())


@dataclass(frozen=True)
class OfferLoot(Action):
    """For the GM, a form. For a player, the loot that is on offer."""

    answers: Mapping[str, str] | None = None
    button = "loot"

    def filled(self, answers: Mapping[str, str]) -> Request:
        return replace(self, answers=answers)

    async def run(self, ctx: Context) -> Results:
        if ctx.table.loot and not ctx.is_gm:
            raise NeedsInput(LootShown(ctx.table.loot, private=True))
        ctx.require_gm("offer loot")
        on_offer = {"carried": ctx.table.spoils, "left": await _left_by_the_retired(ctx)}
        if self.answers is None:
            raise NeedsInput(Form(Phrase("loot-form"), self, _blanks(on_offer)))
        chosen = [
            _find(finds, int(key)) for name, finds in on_offer.items() for key in self.answers.get(name, "").split()
        ]
        await ctx.bring([find.source for find in chosen if find.source])  # a retired character has left the table
        held = [item for member in ctx.table.side(Side.PARTY) for item in member.items]
        ctx.play(loot.offer, chosen, _typed(self.answers, held))
        return LootShown(ctx.table.loot)


@dataclass(frozen=True)
class TakeLoot(Action):
    find: int = 0
    everything: bool = False
    who: Ref = None
    button = "take find everything who"

    async def run(self, ctx: Context) -> Results:
        find = _find(ctx.table.loot, self.find)
        able = lookup.seated(ctx) or [each for each in ctx.table.side(Side.PARTY) if ctx.controls(each)]
        if not able:
            raise RuleError("loot-needs-a-seat")
        if self.who is None and able[1:]:
            raise lookup.ask(Phrase("who-takes", find=find), able, lambda each: replace(self, who=each.id))
        taker = able[0] if self.who is None else lookup.among(self.who, able)
        count = find.count if self.everything and not find.gear else 1
        ctx.play(loot.take, taker.id, find, count)
        return ctx.acted()


@dataclass(frozen=True)
class SplitLoot(Action):
    """`find` is one kind, and with `everything` each kind that has a count is split."""

    find: int = 0
    everything: bool = False
    button = "split find everything"

    async def run(self, ctx: Context) -> Results:
        _require_a_part(ctx)
        counted = [_find(ctx.table.loot, self.find)] if self.find else splittable(ctx.table.loot)
        if not counted:
            raise RuleError("loot-is-gone")
        if counted[1:] and not self.everything:
            choices = [Choice(label(find), SplitLoot(key_of(find))) for find in counted]
            everything = Choice(Phrase("split-everything"), SplitLoot(everything=True))
            raise NeedsInput(ChooseOne(Phrase("split-what"), (everything, *choices)))
        ctx.play(loot.split, counted)
        return ctx.acted()


@dataclass(frozen=True)
class PutLootAway(Action):
    """What is left goes into the stash or, by the GM's word, is left behind."""

    leave_it: bool = False
    button = "stash leave_it"

    async def run(self, ctx: Context) -> Results:
        _require_a_part(ctx)
        if not ctx.table.loot:
            raise RuleError("loot-is-gone")
        if self.leave_it:
            ctx.require_gm("offer loot")
        ctx.play(loot.clear if self.leave_it else loot.stash)
        return ctx.acted()


def splittable(finds: Sequence[Find]) -> list[Find]:
    return [find for find in finds if find.count > 1 and not find.gear]


def label(find: Find) -> Phrase:
    name = statlists.write([find.gear]) if find.gear else find.name
    return Phrase("find", count=find.count, name=name)


async def _left_by_the_retired(ctx: Context) -> list[Find]:
    """Anywhere in the campaign, the newest character's things first."""
    characters = sorted(await elsewhere.roster(ctx), key=lambda character: -character.id)
    retired = (each for each in (*characters, *ctx.table.reserve) if each.retirement)
    return [find for each in retired for find in carried_by(each)][:MAX_FINDS]


def _blanks(on_offer: Mapping[str, Sequence[Find]]) -> tuple[FormField, ...]:
    def blank(name: str) -> FormField:
        return FormField(name, Phrase("loot-blank", field=name), example=Phrase("loot-example", field=name))

    menus = (
        replace(blank(name), options=tuple((str(key_of(find)), label(find)) for find in finds), most_chosen=len(finds))
        for name, finds in on_offer.items()
        if finds
    )
    return *menus, blank("items"), blank("weapons"), blank("armor")


def _typed(answers: Mapping[str, str], held: Sequence[Item]) -> list[Find]:
    with option("items"):
        items = item_names.read_beside(answers["items"], held) if answers.get("items", "").strip() else []
    with option("weapons"):
        weapons = statlists.read_weapons(answers.get("weapons", ""))
    with option("armor"):
        armor = statlists.read_armor(answers.get("armor", ""))
    return [
        *(Find(read_name(item.name, MAX_LABEL), item.count) for item in items),
        *(Find(weapon.name, weapon=weapon) for weapon in weapons),
        *(Find(piece.name, armor=piece) for piece in armor),
    ]


def _find(finds: Sequence[Find], key: int) -> Find:
    for find in finds:
        if key_of(find) == key:
            return find
    raise RuleError("loot-is-gone")


def _require_a_part(ctx: Context) -> None:
    if not (ctx.is_gm or lookup.seated(ctx)):
        raise RuleError("loot-needs-a-seat")
