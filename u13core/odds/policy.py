"""What an attack or the end of a round can do to a meter, and when conditions change that."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import accumulate

from u13core.combatant import Combatant, Weapon, attack_terms, defense_terms
from u13core.damage import Hit
from u13core.house_rules import HouseRules
from u13core.meter import Meter
from u13core.odds.rolls import Landing, exchange, landing, steps
from u13core.odds.states import Step


class Chances:
    """Steps with their chances. `thresholds` are where a number from 0 to 1 passes from one step to the next."""

    def __init__(self, chances: Mapping[Step, Fraction]) -> None:
        self.steps = tuple(chances)
        self.shares = tuple(map(float, chances.values()))
        self.thresholds = tuple(accumulate(self.shares))[:-1]


_REGENERATION = Chances({Meter.regenerated: Fraction(1)})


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


def sure_hit(target: Combatant, weapon: Weapon, rules: HouseRules) -> Chances:
    """What a foe's attack can do once the defense has failed."""
    return _harm(Hit.of(weapon.against(target.armor_value), rules, by_party=False))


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
