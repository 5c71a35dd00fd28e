"""How everyone is taken to fight: with which weapon, at what edge, and against whom first."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import accumulate

from u13core.combatant import UNARMED, Combatant, Status, Weapon, attack_terms, defense_terms
from u13core.damage import DamageKind, Hit
from u13core.meter import Meter
from u13core.odds.rolls import Landing, exchange, landing, steps, totals
from u13core.odds.states import Step
from u13core.table import HouseRules


class Chances:
    """Steps with their chances. `thresholds` are where a number from 0 to 1 passes from one step to the next."""

    def __init__(self, chances: Mapping[Step, Fraction]) -> None:
        self.steps = tuple(chances)
        self.shares = tuple(map(float, chances.values()))
        self.thresholds = tuple(accumulate(self.shares))[:-1]


_REGENERATION = Chances({Meter.regenerated: Fraction(1)})


def attacks(who: Combatant) -> bool:
    return who.status is Status.ACTIVE


def target_order(foes: Sequence[Combatant]) -> list[int]:
    """The foes' indexes in the order the party takes them on: those still fighting first, and of them the frailest."""
    ranks = [(not attacks(foe), foe.meter.guarded_to + foe.meter.room, foe.regenerates) for foe in foes]
    return sorted(range(len(foes)), key=ranks.__getitem__)


def most_dangerous(attacker: Combatant, target: Combatant, party: Sequence[Combatant] = ()) -> Weapon:
    """The carried weapon that rolls highest against this target. An area weapon counts for all of `party`."""

    def danger(weapon: Weapon) -> Fraction:
        victims = party if weapon.area and party else [target]
        return sum((_mean_damage(weapon.against(victim.armor_value)) for victim in victims), Fraction(0))

    return max(attacker.carried or (UNARMED,), key=danger)


def foes_weapons(foe: Combatant, target: Combatant, party: Sequence[Combatant]) -> tuple[Weapon, ...]:
    return foe.routine or (most_dangerous(foe, target, party),)


def turning_points(fighters: Sequence[Combatant]) -> dict[int, Sequence[Combatant]]:
    """Everyone as they are now, in round 1, and in each later round that begins with other conditions at work."""
    points, number = {1: fighters}, 1
    while (following := [_after_round(who) for who in fighters]) != list(fighters):
        number += 1
        if list(map(_at_work, following)) != list(map(_at_work, fighters)):
            points[number] = following
        fighters = following
    return points


def attack(attacker: Combatant, target: Combatant, weapon: Weapon, rules: HouseRules, *, defending: bool) -> Chances:
    """What one attack can do. Only players roll: when the party is `defending`, the check is the target's."""
    terms = defense_terms(target, attacker) if defending else attack_terms(attacker, target)
    return _chances(landing(terms.edge, weapon.against(target.armor_value), rules, defending=defending))


def round_end(who: Combatant) -> list[Chances]:
    """What befalls someone as a round ends, in order."""
    harms = [_harm(condition.harm) for condition in who.conditions if condition.harm]
    return harms + [_REGENERATION] * who.regenerates


def _after_round(who: Combatant) -> Combatant:
    left = tuple(filter(None, (condition.after_round() for condition in who.conditions)))
    return who if left == who.conditions else replace(who, conditions=left)


def _at_work(who: Combatant) -> list[tuple[int, Hit | None]]:
    return [(condition.step, condition.harm) for condition in who.conditions if condition.step or condition.harm]


@cache
def _chances(hits: Landing) -> Chances:
    return Chances(exchange(hits))


@cache
def _harm(hit: Hit) -> Chances:
    return Chances(steps(hit))


@cache
def _mean_damage(kind: DamageKind) -> Fraction:
    return sum((total * chance for total, chance in totals(kind.pool)), Fraction(0))
