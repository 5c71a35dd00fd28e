"""How everyone is taken to fight: with which weapon, at what edge, and against whom first."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import accumulate

from u13core.checks import Edge
from u13core.combatant import UNARMED, Combatant, Status, attack_terms, defense_terms
from u13core.damage import DamageKind, Hit
from u13core.odds.rolls import exchange, totals
from u13core.odds.states import Step


class Chances:
    """Steps with their chances. `thresholds` are where a number from 0 to 1 passes from one step to the next."""

    def __init__(self, chances: Mapping[Step, Fraction]) -> None:
        self.steps = tuple(chances)
        self.shares = tuple(map(float, chances.values()))
        self.thresholds = tuple(accumulate(self.shares))[:-1]


def attacks(who: Combatant) -> bool:
    return who.status is Status.ACTIVE


def target_order(foes: Sequence[Combatant]) -> list[int]:
    """The foes' indexes in the order the party takes them on: those still fighting first, and of them the frailest."""
    ranks = [(not attacks(foe), foe.meter.guarded_to + foe.meter.room, foe.regenerates) for foe in foes]
    return sorted(range(len(foes)), key=ranks.__getitem__)


def most_dangerous(attacker: Combatant, target: Combatant) -> DamageKind:
    """The damage of the carried weapon that rolls highest against this target."""
    return max((weapon.against(target.armor_value) for weapon in attacker.carried or (UNARMED,)), key=_mean_damage)


def turning_points(fighters: Sequence[Combatant]) -> set[int]:
    """The rounds that begin with a different set of edge-moving conditions from the round before."""
    return {c.rounds + 1 for who in fighters for c in who.conditions if c.step and c.rounds is not None}


def in_round(who: Combatant, number: int) -> Combatant:
    """The combatant with only the conditions that last into this round. The present round is 1."""
    lasting = tuple(c for c in who.conditions if c.rounds is None or c.rounds >= number)
    return who if len(lasting) == len(who.conditions) else replace(who, conditions=lasting)


def attack(attacker: Combatant, target: Combatant, *, defending: bool) -> Chances:
    """What one attack can do. Only players roll: when the party is `defending`, the check is the target's."""
    terms = defense_terms(target, attacker) if defending else attack_terms(attacker, target)
    return _chances(terms.edge, Hit(most_dangerous(attacker, target)), defending)


@cache
def _chances(edge: Edge, hit: Hit, defending: bool) -> Chances:
    return Chances(exchange(edge, hit, defending))


@cache
def _mean_damage(kind: DamageKind) -> Fraction:
    return sum((total * chance for total, chance in totals(kind.pool)), Fraction(0))
