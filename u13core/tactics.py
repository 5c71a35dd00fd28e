"""Whom everyone attacks, and with what, unless somebody says otherwise.

The buttons, the autopilot, the odds and forecasts all go by `choose`, so a forecast is of the fight that will be
played. The party's choices never depend on a hidden foe's stats, which they would give away.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from u13core.combatant import UNARMED, Combatant, Side, Status, Weapon
from u13core.encounter import Role
from u13core.meter import HUMAN_SAFE_BOXES

_FRESH = Role()


class Attack(NamedTuple):
    """One attack of a turn. `part` is its place in a foe's routine, or 0. Only a part can be `skipped`."""

    part: int
    target: Combatant
    weapon: Weapon
    skipped: bool = False


class Turn(NamedTuple):
    """`target` is whom the attacker goes for, though the GM may aim a part of its routine at another."""

    attacker: Combatant
    target: Combatant
    attacks: tuple[Attack, ...]


def choose(
    attackers: Sequence[Combatant], side: Sequence[Combatant], targets: Sequence[Combatant], roles: Mapping[int, Role]
) -> list[Turn]:
    """The turns of the `attackers`, who are some of those standing on one `side`.

    Each keeps its last target. Otherwise a foe takes whoever faces the fewest foes, and a member of the party joins
    in against a foe that a friend is fighting, or else takes the frailest.
    """
    if not (attackers and targets):
        return []
    by_id = {target.id: target for target in targets}
    last = {each.id: by_id[id_] for each in side if (id_ := roles.get(each.id, _FRESH).target) in by_id}
    facing = dict.fromkeys(by_id, 0)
    for target in last.values():
        facing[target.id] += 1
    turns = []
    for attacker in attackers:
        if attacker.id in last:
            target = last[attacker.id]
        elif attacker.side is Side.FOES:
            target = by_id[min(facing, key=facing.__getitem__)]
            facing[target.id] += 1
        else:
            target = min([each for each in targets if facing[each.id]] or targets, key=priority)
            facing[target.id] += 1
        turns.append(turn(attacker, target, targets, roles.get(attacker.id, _FRESH)))
    return turns


def turn(attacker: Combatant, target: Combatant, targets: Sequence[Combatant], role: Role) -> Turn:
    """A turn against this target: all of a foe's routine as the GM has arranged it, or else one attack."""
    if attacker.side is Side.PARTY or not (routine := attacker.routine):
        return Turn(attacker, target, (Attack(0, target, weapon(attacker, role)),))
    attacks = []
    for number, usual in enumerate(routine, 1):
        part = role.part(number)
        aimed_at = next((each for each in targets if each.id == part.target), target)
        attacks.append(Attack(number, aimed_at, _held(attacker, part.weapon) or usual, part.skipped))
    return Turn(attacker, target, tuple(attacks))


def weapon(attacker: Combatant, role: Role) -> Weapon:
    """The one last chosen, if it is still carried. Otherwise a foe takes its first, and the party its best.

    The best is the best against any armor: a major weapon, or else the highest value.
    """
    if chosen := _held(attacker, role.weapon):
        return chosen
    carried = attacker.carried or (UNARMED,)
    return carried[0] if attacker.side is Side.FOES else max(carried, key=lambda each: (each.major, each.value))


def priority(foe: Combatant) -> tuple[bool, int, bool]:
    """The party takes the lowest first: a foe who is still fighting, and of those the frailest to look at."""
    retreating = foe.status is not Status.ACTIVE
    if foe.hidden:
        return retreating, HUMAN_SAFE_BOXES, False
    return retreating, foe.meter.guarded_to + foe.meter.room, foe.regenerates


def _held(attacker: Combatant, name: str | None) -> Weapon | None:
    return next((each for each in (*attacker.carried, UNARMED) if each.name == name), None) if name else None
