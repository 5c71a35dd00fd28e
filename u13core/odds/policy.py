"""What an attack, a power or the end of a round can do to a meter, as steps with their chances."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate

from u13core.combatant import Combatant, Side, Weapon
from u13core.damage import Hit
from u13core.effect import Effect
from u13core.house_rules import HouseRules
from u13core.meter import Meter
from u13core.odds.rolls import Landing, check_odds, exchange, landing, miss, steps
from u13core.odds.states import Step
from u13core.terms import attack_terms, defense_terms


class Chances:
    """Steps with their chances. `thresholds` are where a number from 0 to 1 passes from one step to the next."""

    def __init__(self, chances: Mapping[Step, Fraction | float]) -> None:
        self.steps = tuple(chances)
        self.shares = tuple(map(float, chances.values()))
        self.thresholds = tuple(accumulate(self.shares))[:-1]
        self.miss = self.shares[0] if self.steps[0] is miss else 0.0


def _no_damage(meter: Meter) -> Meter:
    return meter


_REGENERATION = Chances({Meter.regenerated: Fraction(1)})


def attack(attacker: Combatant, target: Combatant, weapon: Weapon, rules: HouseRules) -> Chances:
    """What one attack can do. Only players roll: against a foe's attack, the check is the target's."""
    defending = attacker.side is Side.FOES
    edge = (defense_terms(target, attacker) if defending else attack_terms(attacker, target, weapon=weapon)).edge
    if weapon.damages:
        return _chances(landing(edge, weapon.against(target.armor_value), rules, defending=defending))
    lands = 1 - check_odds(edge).outright if defending else check_odds(edge).outright
    return Chances({miss: 1 - lands, _no_damage: lands})


@lru_cache(maxsize=1024)
def past_armor(chances: Chances, unhurt: Meter) -> Chances:
    """With the hits that armor stops counted as misses. It stops the same ones whatever the wounds."""
    wounding = {
        step: share for step, share in zip(chances.steps, chances.shares, strict=True) if step(unhurt) != unhurt
    }
    return Chances({miss: 1 - sum(wounding.values()), **wounding})


def certain(effect: Effect) -> Chances:
    """What an effect can do once no check stands in its way."""
    return _harm(effect.hit) if effect.hit else _healing(effect.heal)


def round_end(who: Combatant) -> list[Chances]:
    """What befalls someone as a round ends, in order."""
    harms = [_harm(condition.harm) for condition in who.conditions if condition.harm]
    return harms + [_REGENERATION] * who.regenerates


@cache
def armor_change(value: int) -> Step:
    return lambda meter: replace(meter, armor_value=value)


@cache
def _chances(hits: Landing) -> Chances:
    return Chances(exchange(hits))


@cache
def _harm(hit: Hit) -> Chances:
    return Chances(steps(hit))


@cache
def _healing(amount: int) -> Chances:
    return Chances({(lambda meter: meter.healed_by(amount)) if amount else _no_damage: Fraction(1)})
