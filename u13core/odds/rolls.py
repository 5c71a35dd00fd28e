"""Exact odds of one roll, found by putting every way the dice can fall through the rules."""

from collections import Counter
from collections.abc import Callable, ItemsView, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from itertools import product
from operator import attrgetter
from typing import TypeAlias, TypeVar

from u13core.checks import FAVORED, Edge, Outcome
from u13core.damage import DamageKind, Hit
from u13core.dice import SIDES, Pool, Roll
from u13core.house_rules import HouseRules
from u13core.meter import Meter
from u13core.odds.states import Step

T = TypeVar("T")
Landing: TypeAlias = tuple[tuple[Hit, Fraction], ...]

USUAL = HouseRules()
_TOTAL = attrgetter("total")
_NEVER = Fraction(0)
_MOST_DECIMALS = 6


@dataclass(frozen=True, slots=True)
class CheckOdds:
    """The first four sum to 1. `favored` is a total of 20 or more, so it overlaps `success` and `critical`."""

    failure: Fraction
    thirteen: Fraction
    success: Fraction
    critical: Fraction
    favored: Fraction

    @property
    def outright(self) -> Fraction:
        return self.success + self.critical


@dataclass(frozen=True, slots=True)
class HarmOdds:
    """What becomes of the one attacked. The three sum to 1."""

    unharmed: Fraction | float
    wounded: Fraction | float
    out: Fraction | float


@cache
def ways(pool: Pool, read: Callable[[Roll], T]) -> dict[T, Fraction]:
    """Each thing that a rule can read in the pool's dice, with its chance. Their order is taken not to matter."""
    handfuls = Counter(tuple(sorted(faces)) for faces in product(range(1, SIDES + 1), repeat=pool.size))
    counts: Counter[T] = Counter()
    for faces, orders in handfuls.items():
        counts[read(pool.read(faces))] += orders
    return {reading: Fraction(count, SIDES**pool.size) for reading, count in counts.items()}


def totals(pool: Pool) -> ItemsView[int, Fraction]:
    return ways(pool, _TOTAL).items()


@cache
def check_odds(edge: Edge) -> CheckOdds:
    chances = dict.fromkeys(Outcome, _NEVER)
    for total, chance in totals(edge.pool):
        chances[Outcome.of(total)] += chance
    return CheckOdds(
        failure=chances[Outcome.FAILURE],
        thirteen=chances[Outcome.THIRTEEN],
        success=chances[Outcome.SUCCESS],
        critical=chances[Outcome.CRITICAL],
        favored=sum((chance for total, chance in totals(edge.pool) if total >= FAVORED), _NEVER),
    )


@cache
def steps(hit: Hit) -> dict[Step, Fraction]:
    """Everything that a hit can do to a meter, with its chance."""

    def step(named: tuple[int, ...]) -> Step:
        return lambda meter: hit.land(meter, named).meter

    return {step(named): chance for named, chance in ways(hit.kind.pool, hit.named).items()}


def landing(edge: Edge, kind: DamageKind, rules: HouseRules, *, defending: bool) -> Landing:
    """The hits that an attack or a defense can end in, with a 13 refused. A foe's hit is never critical."""
    odds, hit = check_odds(edge), partial(Hit.of, kind, rules, by_party=not defending)
    if defending:
        return ((hit(), 1 - odds.outright),)
    return (hit(), odds.success), (hit(critical=True), odds.critical)


@cache
def exchange(hits: Landing) -> dict[Step, Fraction]:
    """Everything that a whole attack or defense can do to a meter."""
    chances: dict[Step, Fraction] = {miss: 1 - sum((share for _, share in hits), _NEVER)}
    for hit, share in hits:
        chances |= {step: chances.get(step, _NEVER) + share * chance for step, chance in steps(hit).items()}
    return chances


def hit_odds(meter: Meter, kind: DamageKind, rules: HouseRules = USUAL, *, critical: bool = False) -> HarmOdds:
    """What a foe's hit does to this meter, given that it lands. Raises RuleError if its owner is already out."""
    return _harm(meter, steps(Hit.of(kind, rules, by_party=False, critical=critical)))


def harm_odds(edge: Edge, meter: Meter, kind: DamageKind, rules: HouseRules = USUAL, *, defending: bool) -> HarmOdds:
    """What an attack or a defense at this edge leaves on the meter, with a 13 refused."""
    return _harm(meter, exchange(landing(edge, kind, rules, defending=defending)))


def _harm(meter: Meter, chances: Mapping[Step, Fraction]) -> HarmOdds:
    after = [(step(meter), chance) for step, chance in chances.items()]
    unharmed = sum((chance for left, chance in after if left == meter), _NEVER)
    out = sum((chance for left, chance in after if left.out), _NEVER)
    return HarmOdds(unharmed, 1 - unharmed - out, out)


def miss(meter: Meter) -> Meter:
    return meter


def percent(chance: Fraction | float) -> str:
    """One decimal, or as many as it takes for a possibility not to read as 0% or 100%."""
    if not 0 < chance < 1:
        return "0.0%" if chance <= 0 else "100.0%"
    for decimals in range(1, _MOST_DECIMALS + 1):
        text = f"{float(chance * 100):.{decimals}f}"
        if 0 < float(text) < 100:
            return f"{text}%"
    least = 10**-_MOST_DECIMALS
    return f"<{least:.{_MOST_DECIMALS}f}%" if chance < 0.5 else f">{100 - least:.{_MOST_DECIMALS}f}%"
