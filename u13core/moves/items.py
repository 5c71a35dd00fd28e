"""Counted things on a sheet, and gear that changes hands."""

from dataclasses import dataclass, replace
from typing import Literal

from u13core.belongings import STASH_ID
from u13core.combatant import Combatant, Item
from u13core.errors import RuleError
from u13core.events import Event
from u13core.item_names import held
from u13core.moves import powers, sheets, suits
from u13core.moves.play import Play
from u13core.names import fold
from u13core.pending import Who


@dataclass(frozen=True)
class Counted(Event):
    """So many were gained or, below zero, used. Of a hidden foe's, players learn nothing but who."""

    who: Who
    name: str = ""
    change: int = 0
    left: int = 0
    note: str = ""
    secret: bool = False
    type: Literal["counted"] = "counted"

    @property
    def in_on_it(self) -> tuple[int | None, ...]:
        return (self.who.owner,)

    def public(self) -> Event | None:
        return None if self.secret else Counted(self.who) if self.who.hidden else self


@dataclass(frozen=True)
class Gave(Event):
    """`count` is None for a piece of gear. What passes between two hidden foes has no name in public."""

    who: Who
    to: Who
    name: str = ""
    count: int | None = None
    secret: bool = False
    type: Literal["gave"] = "gave"

    @property
    def in_on_it(self) -> tuple[int | None, ...]:
        return self.who.owner, self.to.owner

    def public(self) -> Event | None:
        if self.secret:
            return None
        return Gave(self.who, self.to) if self.who.hidden and self.to.hidden else self


def call_also(play: Play, bearer_id: int, item: Item, alias: str) -> None:
    """From now on, `alias` means this item on this sheet."""
    bearer = play.table.get(bearer_id)
    items = (replace(each, aliases=(*each.aliases, alias)) if each == item else each for each in bearer.items)
    play.put(replace(bearer, items=tuple(items)))


def add(play: Play, bearer_id: int, item: Item) -> None:
    play.tell(recount(play, bearer_id, _positive(item)))
    powers.come_with(play, bearer_id, item)


def use(play: Play, bearer_id: int, item: Item) -> None:
    play.tell(recount(play, bearer_id, replace(item, count=-_positive(item).count)))


def give(play: Play, giver_id: int, taker_id: int, item: Item) -> None:
    """Its note goes along, and so do the powers that cost it."""
    _require_two(play, giver_id, taker_id)
    note = _pile(play.table.get(giver_id), item).note
    given = recount(play, giver_id, replace(item, count=-_positive(item).count))
    in_secret = play.private and taker_id != STASH_ID
    taken = recount(play, taker_id, Item(given.name, item.count, note=note, secret=item.secret or in_secret))
    play.tell(Gave(given.who, taken.who, given.name, item.count, taken.secret))
    powers.go_along(play, giver_id, taker_id, Item(given.name, secret=taken.secret))


def reveal(play: Play, bearer_id: int, item: Item) -> None:
    recount(play, bearer_id, replace(item, count=-item.count))
    add(play, bearer_id, replace(item, secret=False))
    powers.reveal(play, bearer_id, item)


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


def recount(play: Play, bearer_id: int, change: Item) -> Counted:
    """Add `change.count`, which may be below zero. A note takes the place of any other."""
    bearer = play.table.get(bearer_id)
    old = _pile(bearer, change)
    new = replace(old, count=old.count + change.count, note=change.note or old.note)
    if new.count < 0:
        raise RuleError("too-few-items", bearer=bearer, item=old, count=old.count, wanted=-change.count)
    items = [new if item == old else item for item in bearer.items] if old.count else [*bearer.items, new]
    play.put(replace(bearer, items=tuple(item for item in items if item.count))).validate()
    note = change.note if change.count > 0 else ""
    return Counted(Who.of(bearer), new.name, change.count, new.count, note, new.secret)


def _pile(bearer: Combatant, like: Item) -> Item:
    """What the bearer has of that item, which may be none.

    A new one is called as their powers call it, since a plural is understood only in the language of whoever typed it.
    """
    piles = [item for item in bearer.items if item.secret is like.secret]
    needed = [Item(power.cost.name, 0, secret=like.secret) for power in bearer.powers if power.cost]
    return held(piles, like.name) or held(needed, like.name) or Item(like.name, 0, secret=like.secret)


def _positive(item: Item) -> Item:
    if item.count < 1:
        raise RuleError("count-below-one")
    return item


def _require_two(play: Play, giver_id: int, taker_id: int) -> None:
    if giver_id == taker_id:
        raise RuleError("gives-to-self", giver=play.table.get(giver_id))
