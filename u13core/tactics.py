"""Whom everyone attacks, and with what, unless somebody says otherwise.

The buttons, the autopilot, the odds and forecasts all go by `choose`, so a forecast is of the fight that will be
played. The party's choices never depend on a hidden foe's stats, which they would give away.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from u13core.combatant import UNARMED, Combatant, Side, Status, Weapon
from u13core.encounter import Role
from u13core.meter import HUMAN_SAFE_BOXES, Meter

_FRESH = Role()


class Attack(NamedTuple):
    """One attack of a turn. `part` is its place in a foe's routine, or 0. Only a part can be `skipped`."""

    part: int
    target: Combatant
    weapon: Weapon
    skipped: bool = False


class Turn(NamedTuple):
    """`target` is whom the attacker goes for, of all the `targets`. The GM may aim a part of a routine at another."""

    attacker: Combatant
    target: Combatant
    targets: Sequence[Combatant]
    role: Role

    @property
    def attacks(self) -> list[Attack]:
        """All of a foe's routine as the GM has arranged it, or else one attack."""
        attacker = self.attacker
        if attacker.side is Side.PARTY or not attacker.routine:
            return [Attack(0, self.target, weapon(attacker, self.role))]
        attacks = []
        for number, usual in enumerate(attacker.routine, 1):
            part = self.role.part(number)
            target = next((each for each in self.targets if each.id == part.target), self.target)
            attacks.append(Attack(number, target, _held(attacker, part.weapon) or usual, part.skipped))
        return attacks

    @property
    def strikes(self) -> list[tuple[Combatant, Weapon]]:
        """Each roll that the turn calls for. In a foe's hands, an area weapon calls for one from everybody."""
        return [
            (target, attack.weapon)
            for attack in self.attacks
            if not attack.skipped
            for target in (self.targets if attack.weapon.area and self.attacker.side is Side.FOES else [attack.target])
        ]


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
    last = {each.id: id_ for each in side if (id_ := roles.get(each.id, _FRESH).target) in by_id}
    if newcomers := [each.id for each in attackers if each.id not in last]:
        if attackers[0].side is Side.FOES:
            last |= _spread(newcomers, list(by_id), last.values())
        else:
            last |= dict.fromkeys(newcomers, in_order(targets, last.values())[0].id)
    return [Turn(each, by_id[last[each.id]], targets, roles.get(each.id, _FRESH)) for each in attackers]


def in_order(foes: Sequence[Combatant], engaged: Iterable[int | None] = ()) -> list[Combatant]:
    """As the party takes them on: those still fighting first, of them any who is `engaged`, and then the frailest."""
    fought = set(engaged)

    def rank(foe: Combatant) -> tuple[bool, bool, int, bool]:
        frailty = (HUMAN_SAFE_BOXES, False) if foe.hidden else (_boxes_left(foe.meter), foe.regenerates)
        return foe.status is not Status.ACTIVE, foe.id not in fought, *frailty

    return sorted(foes, key=rank)


def weapon(attacker: Combatant, role: Role) -> Weapon:
    """The one last chosen, if it is still carried. Otherwise a foe takes its first, and the party its best.

    The best is the best against any armor: a major weapon, or else the highest value.
    """
    if chosen := _held(attacker, role.weapon) or _held(attacker, attacker.wields):
        return chosen
    carried = attacker.carried or (UNARMED,)
    return carried[0] if attacker.side is Side.FOES else max(carried, key=lambda each: (each.major, each.value))


def _spread(foes: Sequence[int], party: Sequence[int], faced: Iterable[int]) -> dict[int, int]:
    facing = dict.fromkeys(party, 0)
    for member in faced:
        facing[member] += 1
    targets = {}
    for foe in foes:
        targets[foe] = member = min(facing, key=facing.__getitem__)
        facing[member] += 1
    return targets


@lru_cache(maxsize=1024)
def _boxes_left(meter: Meter) -> int:
    """Guarded or free, below the deadly ones. A forecast asks this very often."""
    return meter.guarded_to + meter.room if meter.safe_boxes else 0


def _held(attacker: Combatant, name: str | None) -> Weapon | None:
    return next((each for each in (*attacker.carried, UNARMED) if each.name == name), None) if name else None
