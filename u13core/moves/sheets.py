"""Changes to one combatant: stats, gear and corrected wounds."""

from dataclasses import replace
from typing import TypeAlias, TypeVar

from u13core.combatant import UNARMED, Armor, Combatant, Weapon
from u13core.errors import RuleError
from u13core.events import Cause, MeterChanged, Note, SheetChanged
from u13core.meter import Meter, Wound
from u13core.moves.play import Play
from u13core.names import fold
from u13core.table import Table, Who

Gear: TypeAlias = Weapon | Armor
_I = TypeVar("_I", Weapon, Armor)


def edit(play: Play, after: Combatant) -> None:
    """Change stats. Gear that keeps its name stays dropped, and wounds are reseated if the meter no longer fits."""
    before = play.table.get(after.id)
    after = replace(
        after, weapons=_keep_dropped(after.weapons, before.weapons), armor=_keep_dropped(after.armor, before.armor)
    )
    if not after.meter.sound:
        after = replace(after, wounds=_refitted(after.meter).wounds)
    after.validate()
    if after == before:
        raise RuleError("nothing edited", before=before)
    if play.table.is_present(after.id) and after.name != before.name:
        require_free_name(play.table, after)
    who = Who.of(play.put(after))
    play.table = replace(
        play.table,
        questions=tuple(replace(q, who=who) if q.who.id == who.id else q for q in play.table.questions),
        bad_things=tuple(replace(b, who=who) if b.who.id == who.id else b for b in play.table.bad_things),
    )
    if after.attacks != before.attacks and play.table.encounter:
        play.put_role(after.id, replace(play.fight.role(after.id), parts=()))
    _rearm(play, after)
    play.tell(SheetChanged(Note.EDITED, who, before, after))


def require_free_name(table: Table, combatant: Combatant) -> None:
    if any(other.id != combatant.id and fold(other.name) == fold(combatant.name) for other in table.present):
        raise RuleError("name taken", combatant=combatant)


def set_dropped(play: Play, combatant_id: int, item: Gear, *, dropped: bool) -> None:
    before = play.table.get(combatant_id)
    if item.dropped == dropped:
        raise RuleError("gear unchanged", case=dropped, bearer=before, item=item)

    def moved(gear: tuple[_I, ...]) -> tuple[_I, ...]:
        return tuple(replace(other, dropped=dropped) if other == item else other for other in gear)

    after = play.put(replace(before, weapons=moved(before.weapons), armor=moved(before.armor)))
    _rearm(play, after)
    play.note(Note.DROPPED if dropped else Note.TOOK, after, item.name)
    if after.meter != before.meter:
        play.tell(MeterChanged(Who.of(after), Cause.GEAR, before.meter, after.meter))


def add_wound(play: Play, combatant_id: int, value: int, box: int | None = None, *, treated: bool = False) -> None:
    """Write in a wound, armor or no armor: in `box`, or else the first free one from its value up."""
    combatant = play.table.get(combatant_id)
    meter = combatant.meter.with_wound(Wound(box or combatant.meter.first_free(value), value, treated))
    if not meter.sound:
        raise RuleError("box not free", value=value, last_box=meter.last_box)
    _correct(play, combatant, meter)


def remove_wound(play: Play, combatant_id: int, box: int) -> None:
    combatant = play.table.get(combatant_id)
    if not (held := [wound for wound in combatant.wounds if wound.box == box]):
        raise RuleError("box is empty", combatant=combatant, box=box)
    _correct(play, combatant, combatant.meter.without(held[-1]))


def clear_wounds(play: Play, combatant_id: int) -> None:
    combatant = play.table.get(combatant_id)
    if not combatant.wounds:
        raise RuleError("no wounds to clear", combatant=combatant)
    _correct(play, combatant, replace(combatant.meter, wounds=()))


def _rearm(play: Play, foe: Combatant) -> None:
    """An attack that still awaits its defense is made with that weapon as it is now or, if that is gone, another."""
    if not play.table.attacks:
        return
    held = {fold(weapon.name): weapon for weapon in (UNARMED, *foe.carried)}
    attacks = tuple(
        replace(attack, weapon=held.get(fold(attack.weapon.name), play.table.weapon_of(foe)))
        if attack.attacker == foe.id and attack.weapon
        else attack
        for attack in play.table.attacks
    )
    play.fight = replace(play.fight, attacks=attacks)


def _correct(play: Play, combatant: Combatant, meter: Meter) -> None:
    play.put(replace(combatant, wounds=meter.wounds))
    play.tell(MeterChanged(Who.of(combatant), Cause.CORRECTION, combatant.meter, meter))


def _refitted(meter: Meter) -> Meter:
    try:
        return meter.reseated()
    except RuleError:
        raise RuleError("wounds would not fit") from None


def _keep_dropped(gear: tuple[_I, ...], before: tuple[_I, ...]) -> tuple[_I, ...]:
    dropped = {fold(item.name) for item in before if item.dropped}
    return tuple(replace(item, dropped=item.dropped or fold(item.name) in dropped) for item in gear)
