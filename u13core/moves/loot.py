"""Loot: the GM offers it, and players take it or split it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from u13core.belongings import MAX_FINDS, STASH_ID, Find, carried_by, piled
from u13core.bounds import MAX_LABEL
from u13core.combatant import Combatant, Item, Side, Status
from u13core.errors import RuleError, within
from u13core.events import OpenEvent
from u13core.moves import items, powers, sheets, suits
from u13core.moves.play import Play
from u13core.names import fold
from u13core.pending import Who


@dataclass(frozen=True)
class LootOffered(OpenEvent):
    """With no `finds`, what was still on offer is `left` behind."""

    finds: tuple[Find, ...]
    left: tuple[Find, ...] = ()
    type: Literal["loot offered"] = "loot offered"


@dataclass(frozen=True)
class LootTaken(OpenEvent):
    """Each of the `takers` gets `count`, and the stash gets `stashed`."""

    name: str
    takers: tuple[Who, ...] = ()
    count: int = 0
    stashed: int = 0
    type: Literal["loot taken"] = "loot taken"


def set_aside(play: Play, foes: Sequence[Combatant]) -> None:
    """What the beaten among them carried, for the GM to choose from. It goes ahead of any earlier spoils."""
    beaten = (foe for foe in foes if foe.out or foe.status in (Status.SURRENDERED, Status.CAPTURED))
    finds = (find for foe in beaten for find in carried_by(foe))
    play.table = replace(play.table, spoils=piled(*finds, *play.table.spoils)[:MAX_FINDS])


def offer(play: Play, chosen: Sequence[Find], more: Sequence[Find]) -> None:
    """`chosen` are of the spoils, or of what a retired character carries, which is taken off their sheet."""
    if not (chosen or more):
        raise RuleError("no-loot-chosen")
    for find in chosen:
        if find.source:
            _take_from(play, find.source, find)
    finds = piled(*(replace(find, source=None) for find in (*chosen, *more)))
    loot = piled(*play.table.loot, *finds)
    within("loot", len(loot), 0, MAX_FINDS)
    for find in finds:
        find.validate()
    play.table = replace(play.table, loot=loot, spoils=tuple(f for f in play.table.spoils if f not in chosen))
    play.tell(LootOffered(finds))


def take(play: Play, taker_id: int, find: Find, count: int = 1) -> None:
    play.tell(LootTaken(find.name, (Who.of(play.table.get(taker_id)),), count))
    _hand_over(play, taker_id, find, count)


def split(play: Play, finds: Sequence[Find]) -> None:
    """An even share for each player's character here. The rest goes to the stash, unless that would tell a secret."""
    if not (party := [member for member in play.table.side(Side.PARTY) if member.owner]):
        raise RuleError("nobody-to-split-among")
    for find in finds:
        share, rest = divmod(find.count, len(party))
        stashed = 0 if play.private else rest
        if share or stashed:
            play.tell(LootTaken(find.name, tuple(map(Who.of, party)) if share else (), share, stashed))
        for member in party:
            _hand_over(play, member.id, find, share)
        _hand_over(play, STASH_ID, find, stashed)
    if not play.events:
        raise RuleError("too-few-to-split")


def stash(play: Play) -> None:
    """All that is left. The stash holds one of each piece of gear, and any more of them are left behind."""
    for find in play.table.loot:
        held = play.table.get(STASH_ID)
        count = find.count if not find.gear else 0 if _has_gear(held, _told_apart(held, find)) else 1
        if count:
            play.tell(LootTaken(find.name, stashed=count))
            _hand_over(play, STASH_ID, find, count)
    if not play.events:
        raise RuleError("nothing-to-stash")


def clear(play: Play) -> None:
    play.tell(LootOffered((), left=play.table.loot))
    play.table = replace(play.table, loot=())


def _hand_over(play: Play, taker_id: int, find: Find, count: int) -> None:
    if not count:
        return
    play.table = replace(play.table, loot=piled(*play.table.loot, replace(find, count=-count)))
    taker = play.table.get(taker_id)
    find, secret = _told_apart(taker, find), play.private and taker_id != STASH_ID
    if not find.gear:
        items.recount(play, taker_id, Item(find.name, count, note=find.note, secret=secret))
        for power in find.powers:
            powers.learn(play, taker_id, replace(power, secret=secret))
        powers.come_with(play, taker_id, Item(find.name, secret=secret))
    elif _has_gear(taker, find):
        raise RuleError("has-such-gear", taker=taker, name=find.name)
    elif find.weapon:
        sheets.equip(play, replace(taker, weapons=(*taker.weapons, find.weapon)))
    elif find.armor and taker_id == STASH_ID:
        play.put(replace(taker, armor=(*taker.armor, replace(find.armor, dropped=True)))).validate()
    elif find.armor:
        suits.gain(play, replace(taker, armor=(*taker.armor, find.armor)))


def _told_apart(taker: Combatant, find: Find) -> Find:
    """A sword that differs from the taker's Sword becomes Sword II."""
    if not (find.gear and _has_gear(taker, find)) or find.gear in (replace(each, dropped=False) for each in taker.gear):
        return find
    name = f"{find.name[: MAX_LABEL - 3]} II"
    weapon, armor = find.weapon and replace(find.weapon, name=name), find.armor and replace(find.armor, name=name)
    return replace(find, name=name, weapon=weapon, armor=armor)


def _has_gear(taker: Combatant, find: Find) -> bool:
    return any(fold(piece.name) == fold(find.name) for piece in (taker.weapons if find.weapon else taker.armor))


def _take_from(play: Play, source_id: int, find: Find) -> None:
    reserve = {ally.id: ally for ally in play.table.reserve}
    source = reserve.get(source_id) or play.table.get(source_id)
    if find not in carried_by(source):
        raise RuleError("loot-is-gone")
    lighter = replace(
        source,
        weapons=tuple(each for each in source.weapons if not (find.weapon and each.name == find.name)),
        armor=tuple(each for each in source.armor if not (find.armor and each.name == find.name)),
        items=tuple(each for each in source.items if find.gear or each.secret or each.name != find.name),
        attacks=tuple(name for name in source.attacks if fold(name) != fold(find.name)),
    )
    play.table = replace(play.table, reserve=tuple(lighter if a.id == source_id else a for a in play.table.reserve))
    play.put(lighter)
