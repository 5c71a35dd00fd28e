"""Whether the dice that were rolled look like fair ones."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from u13core.checks import Check, Outcome
from u13core.dice import SIDES
from u13core.odds.rolls import check_odds

ENOUGH_DICE = 5 * SIDES
"""The chi-squared test needs about five of each face to be expected."""

_NEGLIGIBLE = 1e-18


@dataclass(frozen=True, slots=True)
class Luck:
    """`counts[n]` is how often face n + 1 fell.

    `p_value` is how often fair dice stray at least this far, in their faces or in their 13s. It is None if there are
    too few dice to tell.
    """

    counts: tuple[int, ...]
    dice: int
    checks: int
    thirteens: int
    expected_thirteens: float
    p_value: float | None

    @property
    def mean(self) -> float:
        """The average face, or 0 with no dice. Fair dice tend to 6.5."""
        return sum(face * count for face, count in enumerate(self.counts, 1)) / max(self.dice, 1)


def luck(faces: Sequence[int], checks: Sequence[Check]) -> Luck:
    """Weigh d12 faces, those of the checks included, and the checks' 13s. Checks entered by hand are left out."""
    seen = Counter(faces)
    counts = tuple(seen[face] for face in range(1, SIDES + 1))
    rolled = [check for check in checks if not check.roll.by_hand]
    tries = Counter(check_odds(check.terms.edge).thirteen for check in rolled)
    batches = [(number, float(chance)) for chance, number in tries.items()]
    thirteens = sum(check.outcome is Outcome.THIRTEEN for check in rolled)
    p_value = None
    if sum(counts) >= ENOUGH_DICE:
        tests = [_evenness(counts), *([_as_extreme(thirteens, batches)] if rolled else [])]
        p_value = min(1.0, len(tests) * min(tests))  # two looks at the same dice double the chance of a false alarm
    expected = math.fsum(number * chance for number, chance in batches)
    return Luck(counts, sum(counts), len(rolled), thirteens, expected, p_value)


def _evenness(counts: Sequence[int]) -> float:
    """Pearson's chi-squared test. With an odd number of degrees of freedom, its tail is a short series."""
    expected = sum(counts) / len(counts)
    half = sum((count - expected) ** 2 for count in counts) / expected / 2
    series = sum(math.pow(half, n + 0.5) / math.gamma(n + 1.5) for n in range((len(counts) - 1) // 2))
    return math.erfc(math.sqrt(half)) + math.exp(-half) * series


def _as_extreme(seen: int, batches: Sequence[tuple[int, float]]) -> float:
    """Twice the smaller tail of a count of events, over batches of tries that each have their own chance."""
    spread = {0: 1.0}
    for tries, chance in batches:
        batch = _binomial(tries, chance)
        combined: dict[int, float] = {}
        for so_far, weight in spread.items():
            for more, share in batch:
                combined[so_far + more] = combined.get(so_far + more, 0.0) + weight * share
        spread = combined
    below = sum(weight for events, weight in spread.items() if events <= seen)
    above = sum(weight for events, weight in spread.items() if events >= seen)
    return min(1.0, 2 * min(below, above))


def _binomial(tries: int, chance: float) -> list[tuple[int, float]]:
    """Each count of events that is not vanishingly unlikely, with its chance."""
    shares = []
    for events in range(tries + 1):
        ways = math.lgamma(tries + 1) - math.lgamma(events + 1) - math.lgamma(tries - events + 1)
        share = math.exp(ways + events * math.log(chance) + (tries - events) * math.log1p(-chance))
        if share > _NEGLIGIBLE:
            shares.append((events, share))
    return shares
