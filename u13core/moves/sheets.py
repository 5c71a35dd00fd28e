"""Changes to one combatant: stats, gear and corrected wounds."""

from dataclasses import replace
from typing import TypeAlias, TypeVar

from u13core import costs
from u13core.combatant import UNARMED, Armor, Combatant, Weapon
from u13core.errors import RuleError
from u13core.events import Cause, MeterChanged, Note, SheetChanged
from u13core.meter import Meter, Wound
from u13core.moves.play import Play
from u13core.names import fold
from u13core.pending import Asked, BadThing, OpenThirteen, Who
from u13core.table import Table

Gear: TypeAlias = Weapon | Armor
_I = TypeVar("_I", Weapon, Armor)
_W = TypeVar("_W", OpenThirteen, BadThing, Asked)


def edit(play: Play, after: Combatant) -> None:
    """Change stats. Gear that keeps its name stays dropped, and wounds are reseated if the meter no longer fits."""
    before = play.table.get(after.id)
    after = replace(
        after, weapons=_keep_dropped(after.weapons, before.weapons), armor=_keep_dropped(after.armor, before.armor)
    )
    after = costs.discreet(after, before)
    if not after.meter.sound:
        after = replace(after, wounds=_reseated(after.meter).wounds)
    if after == before:
        raise RuleError("nothing-edited", before=before)
    _refit(play, after)
    if play.table.is_present(after.id) and after.name != before.name:
        require_free_name(play.table, after)
    play.table = known_as(play.table, Who.of(after))
    play.tell(SheetChanged(Note.EDITED, Who.of(after), before, after))


def known_as(table: Table, who: Who) -> Table:
    """The table with someone's present name and player on everything that awaits them."""
    return replace(
        table,
        open_thirteens=_with(who, table.open_thirteens),
        bad_things=_with(who, table.bad_things),
        drawn=_with(who, table.drawn),
        asks=tuple(replace(ask, asked=_with(who, ask.asked)) for ask in table.asks),
    )


def require_free_name(table: Table, combatant: Combatant) -> None:
    if any(other.id != combatant.id and fold(other.name) == fold(combatant.name) for other in table.present):
        raise RuleError("name-taken", combatant=combatant)


def gear_called(bearer: Combatant, name: str) -> list[Gear]:
    """A spiked shield may be listed as both weapon and armor, and moves as one."""
    if not (pieces := [piece for piece in bearer.gear if fold(piece.name) == fold(name)]):
        raise RuleError("no-such-gear", bearer=bearer, name=name)
    return pieces


def move_gear(play: Play, bearer_id: int, name: str, *, dropped: bool) -> None:
    pieces = gear_called(play.table.get(bearer_id), name)
    for piece in [piece for piece in pieces if piece.dropped != dropped] or pieces:
        set_dropped(play, bearer_id, piece, dropped=dropped)


def set_dropped(play: Play, combatant_id: int, item: Gear, *, dropped: bool) -> None:
    before = play.table.get(combatant_id)
    if item.dropped == dropped:
        raise RuleError("gear-unchanged", dropped=dropped, bearer=before, item=item)

    def moved(gear: tuple[_I, ...]) -> tuple[_I, ...]:
        return tuple(replace(other, dropped=dropped) if other == item else other for other in gear)

    play.note(Note.DROPPED if dropped else Note.TOOK, before, item.name)
    equip(play, replace(before, weapons=moved(before.weapons), armor=moved(before.armor)))


def equip(play: Play, after: Combatant) -> None:
    """Change someone's gear, and tell what that does to their armor."""
    before = play.table.get(after.id)
    _refit(play, after)
    if after.meter != before.meter:
        play.tell(MeterChanged(Who.of(after), Cause.GEAR, before.meter, after.meter))


def add_wound(play: Play, combatant_id: int, value: int, box: int | None = None, *, treated: bool = False) -> None:
    """Write in a wound, armor or no armor: in `box`, or else the first free one from its value up."""
    combatant = play.table.get(combatant_id)
    meter = combatant.meter.with_wound(Wound(box or combatant.meter.first_free(value), value, treated))
    if not meter.sound:
        raise RuleError("box-not-free", value=value, last_box=meter.last_box)
    _correct(play, combatant, meter)


def remove_wound(play: Play, combatant_id: int, box: int) -> None:
    combatant = play.table.get(combatant_id)
    if not (held := [wound for wound in combatant.wounds if wound.box == box]):
        raise RuleError("box-is-empty", combatant=combatant, box=box)
    _correct(play, combatant, combatant.meter.without(held[-1]))


def clear_wounds(play: Play, combatant_id: int) -> None:
    combatant = play.table.get(combatant_id)
    if not combatant.wounds:
        raise RuleError("no-wounds-to-clear", combatant=combatant)
    _correct(play, combatant, replace(combatant.meter, wounds=()))


def _refit(play: Play, after: Combatant) -> None:
    after.validate()
    if after.attacks != play.table.get(after.id).attacks and play.table.encounter:
        play.put_role(after.id, replace(play.fight.role(after.id), parts=()))
    _rearm(play, play.put(after))


def _with(who: Who, waiting: tuple[_W, ...]) -> tuple[_W, ...]:
    return tuple(replace(each, who=who) if each.who.id == who.id else each for each in waiting)


def _rearm(play: Play, foe: Combatant) -> None:
    """An attack that still awaits its defense is made with that weapon as it is now or, if that is gone, another."""
    if not play.table.attacks:
        return
    held = {fold(weapon.name): weapon for weapon in (UNARMED, *foe.carried)}
    attacks = tuple(
        replace(attack, weapon=held.get(fold(attack.weapon.name), play.table.weapon_of(foe)))
        if attack.attacker == foe.id and attack.weapon and not attack.weapon.power
        else attack
        for attack in play.table.attacks
    )
    play.fight = replace(play.fight, attacks=attacks)


def _correct(play: Play, combatant: Combatant, meter: Meter) -> None:
    play.put(replace(combatant, wounds=meter.wounds))
    play.tell(MeterChanged(Who.of(combatant), Cause.CORRECTION, combatant.meter, meter))


def _reseated(meter: Meter) -> Meter:
    try:
        return meter.reseated()
    except RuleError:
        raise RuleError("wounds-would-not-fit") from None


def _keep_dropped(gear: tuple[_I, ...], before: tuple[_I, ...]) -> tuple[_I, ...]:
    dropped = {fold(item.name) for item in before if item.dropped}
    return tuple(replace(item, dropped=item.dropped or fold(item.name) in dropped) for item in gear)
