"""Gear, conditions and corrected wounds: what is marked on a sheet in the course of play."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.request_types import Action
from bot.engine.requests import Ref, key
from bot.engine.results import Choice, Clarify, NeedsInput, Notice, Results
from bot.features.sheets.actions.stats import read_name
from u13core import item_names, statlists
from u13core.belongings import STASH_ID
from u13core.bounds import MAX_LABEL
from u13core.combatant import Combatant, Side
from u13core.condition import Condition
from u13core.errors import Phrase, Reading, RuleError, Unclear
from u13core.moves import conditions, items, sheets, suits
from u13core.moves.play import Play
from u13core.moves.thirteens import READY_MADE_CONDITIONS
from u13core.names import find, fold, matching, same_thing, tidy


@dataclass(frozen=True, kw_only=True)
class OnASheet(Action):
    """Whoever is named may be a hidden foe."""

    who: Ref = None

    @property
    def private(self) -> bool:
        return self.who is not None


@dataclass(frozen=True)
class MoveGear(OnASheet):
    item: str
    dropped: bool

    async def run(self, ctx: Context) -> Results:
        bearer = lookup.character(ctx, self.who)
        gear = bearer.gear
        movable = [item for item in gear if item.dropped != self.dropped]
        if not self.dropped and not matching(self.item, gear) and re.search(r"\d", self.item):
            choices = (
                Choice(Phrase("new-weapon-button"), FindGear(self.item, weapons=True, who=self.who)),
                Choice(Phrase("new-armor-button"), FindGear(self.item, weapons=False, who=self.who)),
            )
            raise NeedsInput(Clarify(Phrase("weapon-or-armor", bearer=bearer, typed=tidy(self.item)), choices))
        if not movable and not matching(self.item, gear):
            raise RuleError("no-gear-to-move", dropping=self.dropped, bearer=bearer)
        exact = any(fold(item.name) == fold(self.item) for item in gear)
        name = _gear_name(self.item, movable if not exact and matching(self.item, movable) else gear)
        if self.dropped:
            ctx.play(sheets.move_gear, bearer.id, name, dropped=True)
        else:
            ctx.play(suits.take_up, bearer.id, name)
        return ctx.acted(private_copy=bearer.hidden)


@dataclass(frozen=True)
class WearSuit(Action):
    """Put on a suit that is carried, in place of the one that is worn or `as_well`."""

    who: int = 0
    suit: int = 0
    as_well: bool = False
    button = "wear who suit as_well"

    async def run(self, ctx: Context) -> Results:
        bearer = lookup.character(ctx, self.who)
        name = lookup.keyed(self.suit, bearer.armor, "piece of gear").name
        if self.as_well:
            ctx.play(sheets.move_gear, bearer.id, name, dropped=False)
        else:
            ctx.play(suits.take_up, bearer.id, name)
        return ctx.acted(private_copy=bearer.hidden)


def suit_choices(carried: suits.SuitCarried) -> tuple[Choice, ...]:
    who, suit = carried.who.id, carried.suit
    return (
        Choice(Phrase("swap-suits-button", suit=suit), WearSuit(who, key(suit))),
        Choice(Phrase("layer-suits-button", suit=suit), WearSuit(who, key(suit), as_well=True)),
    )


def suit_offers(before: Combatant | None, after: Combatant) -> tuple[Notice, ...]:
    """The choices for each suit that has come to be carried, where no card has them."""
    return tuple(
        Notice(Phrase("suit-not-worn", who=after, suit=carried.suit, worn=carried.worn), suit_choices(carried))
        for carried in suits.newly_carried(before, after)
    )


@dataclass(frozen=True)
class FindGear(OnASheet):
    """Add to a sheet's weapons or armor."""

    items: str
    weapons: bool

    async def run(self, ctx: Context) -> Results:
        finder = lookup.kept(ctx, self.who)
        if self.weapons:
            ctx.play(sheets.edit, replace(finder, weapons=(*finder.weapons, *statlists.read_weapons(self.items))))
        else:
            ctx.play(suits.edit, replace(finder, armor=(*finder.armor, *statlists.read_armor(self.items))))
        return ctx.acted(ctx.table.get(finder.id), private_copy=finder.hidden)


@dataclass(frozen=True)
class GiveGear(OnASheet):
    item: str
    to: str

    async def run(self, ctx: Context) -> Results:
        giver = lookup.stash(ctx, self.who) or lookup.kept(ctx, self.who)
        taker = recipient(ctx, giver, self.to)
        if taker.side is Side.FOES:
            ctx.require_gm("arm a foe")
        if is_item(giver, self.item) and not matching(self.item, giver.gear):
            raise RuleError("item-is-no-gear", name=tidy(self.item))
        name = _gear_name(self.item, giver.gear)
        if fold(name) != fold(self.item):
            raise Unclear("give-which-gear", typed=self.item, readings=[Reading(name, name)], giver=giver, name=name)
        ctx.play(items.give_gear, giver.id, taker.id, name)
        return ctx.acted(private_copy=giver.hidden or taker.hidden)


@dataclass(frozen=True)
class AddCondition(Action):
    """`at_once` is the answer to whether damage is rolled now, for those who are in no fight."""

    condition: Condition
    who: str | None = None
    at_once: bool | None = None
    secret: bool | None = None  # left out, it is in a private thread
    as_typed: bool = False  # though a ready-made condition has that name

    private = True

    async def run(self, ctx: Context) -> Results:
        self._ask_if_ready_made()
        secret = ctx.caller.private_thread if self.secret is None else self.secret
        condition = replace(self.condition, name=read_name(self.condition.name, MAX_LABEL), secret=secret)
        if condition.ignore_armor and not condition.damage:
            raise RuleError("ignores-armor-without-damage")
        bearers = _bearers(ctx, self.who)
        idle = [each for each in bearers if not (ctx.table.encounter and ctx.table.is_present(each.id))]
        if condition.damage and idle and self.at_once is None:
            now = Phrase("roll-condition-now-button", timed=bool(condition.rounds), rounds=condition.rounds)
            choices = (
                Choice(now, replace(self, at_once=True)),
                Choice(Phrase("keep-condition-button"), replace(self, at_once=False)),
            )
            raise NeedsInput(Clarify(Phrase("harm-outside-a-fight", condition=condition, names=idle), choices))

        def afflict(play: Play) -> None:
            for bearer in bearers:
                if secret:
                    ctx.require_keeper(bearer)
                move = conditions.suffer_now if self.at_once and bearer in idle else conditions.add
                move(play, bearer.id, condition)

        ctx.play(afflict)
        return ctx.acted(private_copy=secret)

    def _ask_if_ready_made(self) -> None:
        """With no effect given, Stunned may be meant to stun, or only to be noted."""
        typed = self.condition
        known = next((each for each in READY_MADE_CONDITIONS if same_thing(each.name, typed.name)), None)
        if known and not self.as_typed and typed == Condition(typed.name, rounds=typed.rounds):
            meant = replace(known, rounds=typed.rounds or known.rounds)
            choices = (
                Choice(Phrase("with-its-effect-button"), replace(self, condition=meant)),
                Choice(Phrase("only-the-name-button"), replace(self, as_typed=True)),
            )
            raise NeedsInput(Clarify(Phrase("condition-is-ready-made", condition=meant), choices))


@dataclass(frozen=True)
class RemoveCondition(Action):
    name: str
    who: str | None = None

    private = True

    async def run(self, ctx: Context) -> Results:
        bearers = list(map(ctx.readable, _bearers(ctx, self.who)))
        held = {fold(condition.name): condition for bearer in bearers for condition in bearer.conditions}
        if not held:
            raise RuleError("no-conditions", bearer=bearers[0])
        meant = find(self.name, held.values(), "condition on them").name
        if not same_thing(name := fold(meant), self.name):
            raise Unclear("end-which-condition", typed=self.name, readings=[Reading(meant, meant)], name=meant)
        ending = [(bearer.id, c) for bearer in bearers for c in bearer.conditions if fold(c.name) == name]
        ctx.play_each(conditions.remove, ending)
        return ctx.acted(private_copy=any(condition.secret for _, condition in ending))


@dataclass(frozen=True)
class RevealSecret(Action):
    """Let everyone know of a secret item, or of a secret condition."""

    who: int = 0
    name: int = 0
    is_item: bool = True
    button = "unhide who name is_item"

    async def run(self, ctx: Context) -> Results:
        bearer = lookup.kept(ctx, self.who)
        if self.is_item:
            ctx.play(items.reveal, bearer.id, lookup.keyed(self.name, [i for i in bearer.items if i.secret], "item"))
        else:
            held = [condition for condition in bearer.conditions if condition.secret]
            ctx.play(conditions.reveal, bearer.id, lookup.keyed(self.name, held, "condition on them"))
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
        return ctx.acted(private_copy=wounded.hidden)


@dataclass(frozen=True)
class RemoveWound(Action):
    who: str
    box: int

    private = True

    async def run(self, ctx: Context) -> Results:
        wounded = _to_correct(ctx, self.who)
        ctx.play(sheets.remove_wound, wounded.id, self.box)
        return ctx.acted(private_copy=wounded.hidden)


@dataclass(frozen=True)
class ClearWounds(Action):
    who: str

    async def run(self, ctx: Context) -> Results:
        ctx.play(sheets.clear_wounds, _to_correct(ctx, self.who).id)
        return ctx.acted()


def _gear_name(typed: str, gear: Iterable[sheets.Gear]) -> str:
    return find(typed, {fold(piece.name): piece for piece in gear}.values(), "piece of gear").name


def is_item(bearer: Combatant, typed: str) -> bool:
    return bool(item_names.held(bearer.items, typed) or matching(typed, bearer.items))


def recipient(ctx: Context, giver: Combatant, typed: str) -> Combatant:
    taker = lookup.stash(ctx, typed) or lookup.among(typed, lookup.known(ctx))
    return may_receive(ctx, giver, taker)


def may_receive(ctx: Context, giver: Combatant, taker: Combatant) -> Combatant:
    if taker.hidden:  # a refusal could tell what it carries
        ctx.require_gm("give to a hidden foe")
    if not (ctx.controls(taker) or ctx.table.is_present(giver.id) or giver.id == STASH_ID):
        raise RuleError("giver-not-seated", giver=giver)
    return taker


def _bearers(ctx: Context, typed: str | None) -> list[Combatant]:
    if typed is None:
        return [lookup.character(ctx, None, "who")]
    return [ctx.require_control(bearer) for bearer in lookup.several(ctx, typed)]


def _to_correct(ctx: Context, typed: str) -> Combatant:
    ctx.require_gm("correct wounds")
    return lookup.among(typed, lookup.known(ctx))
