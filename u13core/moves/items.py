"""Counted things on a sheet, and gear that changes hands."""

from dataclasses import dataclass, replace
from typing import Literal

from u13core.combatant import Item
from u13core.errors import RuleError
from u13core.events import Event
from u13core.item_names import held
from u13core.moves import powers, sheets, suits
from u13core.moves.play import Play
from u13core.names import fold
from u13core.table import Who


@dataclass(frozen=True)
class Counted(Event):
    """So many were gained or, below zero, used. Of a hidden foe's, players learn nothing but who."""

    who: Who
    name: str = ""
    change: int = 0
    left: int = 0
    type: Literal["counted"] = "counted"

    def public(self) -> Event:
        return Counted(self.who) if self.who.hidden else self


@dataclass(frozen=True)
class Gave(Event):
    """`count` is None for a piece of gear. What passes between two hidden foes has no name in public."""

    who: Who
    to: Who
    name: str = ""
    count: int | None = None
    type: Literal["gave"] = "gave"

    def public(self) -> Event:
        return Gave(self.who, self.to) if self.who.hidden and self.to.hidden else self


def call_also(play: Play, bearer_id: int, item: Item, alias: str) -> None:
    """From now on, `alias` means this item on this sheet."""
    bearer = play.table.get(bearer_id)
    items = (replace(each, aliases=(*each.aliases, alias)) if each == item else each for each in bearer.items)
    play.put(replace(bearer, items=tuple(items)))


def add(play: Play, bearer_id: int, name: str, count: int = 1) -> None:
    play.tell(_recount(play, bearer_id, name, _positive(count)))


def use(play: Play, bearer_id: int, name: str, count: int = 1) -> None:
    play.tell(_recount(play, bearer_id, name, -_positive(count)))


def give(play: Play, giver_id: int, taker_id: int, name: str, count: int = 1) -> None:
    _require_two(play, giver_id, taker_id)
    given = _recount(play, giver_id, name, -_positive(count))
    taken = _recount(play, taker_id, given.name, count)
    play.tell(Gave(given.who, taken.who, given.name, count))
    powers.go_along(play, giver_id, taker_id, given.name)


def give_gear(play: Play, giver_id: int, taker_id: int, name: str) -> None:
    """The taker has it in hand, or on, even if it lay dropped. A second suit of armor is only carried."""
    _require_two(play, giver_id, taker_id)
    giver, taker, key = play.table.get(giver_id), play.table.get(taker_id), fold(name)
    name = sheets.gear_called(giver, name)[0].name
    if any(fold(piece.name) == key for piece in taker.gear):
        raise RuleError("has-such-gear", taker=taker, name=name)
    play.tell(Gave(Who.of(giver), Who.of(taker), name))
    lighter = replace(
        giver,
        weapons=tuple(weapon for weapon in giver.weapons if fold(weapon.name) != key),
        armor=tuple(piece for piece in giver.armor if fold(piece.name) != key),
        attacks=tuple(attack for attack in giver.attacks if fold(attack) != key),
    )
    heavier = replace(
        taker,
        weapons=(*taker.weapons, *(replace(w, dropped=False) for w in giver.weapons if fold(w.name) == key)),
        armor=(*taker.armor, *(replace(a, dropped=False) for a in giver.armor if fold(a.name) == key)),
    )
    sheets.equip(play, lighter)
    suits.gain(play, heavier)


def _recount(play: Play, bearer_id: int, name: str, change: int) -> Counted:
    bearer = play.table.get(bearer_id)
    old = held(bearer.items, name) or Item(name, 0)
    new = replace(old, count=old.count + change)
    if new.count < 0:
        raise RuleError("too-few-items", bearer=bearer, item=old, count=old.count, wanted=-change)
    items = [new if item == old else item for item in bearer.items] if old.count else [*bearer.items, new]
    play.put(replace(bearer, items=tuple(item for item in items if item.count))).validate()
    return Counted(Who.of(bearer), new.name, change, new.count)


def _positive(count: int) -> int:
    if count < 1:
        raise RuleError("count-below-one")
    return count


def _require_two(play: Play, giver_id: int, taker_id: int) -> None:
    if giver_id == taker_id:
        raise RuleError("gives-to-self", giver=play.table.get(giver_id))
