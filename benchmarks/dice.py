"""Time the notation against the d20 package. Run with `python -m benchmarks.dice`."""

import math
import platform
import random
import statistics
import time
import timeit
from collections.abc import Callable
from functools import partial

import d20

from u13core.notation import roll

EXPRESSIONS = (
    "1d20",
    "1d20+5",
    "3d12kh2",
    "4d6pl1",
    "2d20kl1+7",
    "8d6",
    "2d6ro1+4",
    "3d6e6",
    "(1d8+4)*2",
    "1d20+1d4+2d6-3",
    "100d6",
)
CALLS = 200
PASSES = 9


def main() -> None:
    """Neither side reuses a parse, and neither formats its result."""
    print(f"Python {platform.python_version()} on {platform.machine()}\n")
    dice = random.Random(13)
    roller = d20.Roller()

    def theirs(text: str) -> object:
        return roller.roll(d20.diceast.parser.parse(text, start="expr")).total

    print(f"{'Uncached parse and roll':<24}{'ours':>10}{'d20':>10}{'ratio':>8}")
    ratios = []
    for text in EXPRESSIONS:
        our_time, their_time = _best_times(partial(roll, text, dice), partial(theirs, text))
        ratios.append(their_time / our_time)
        print(f"{text:<24}{our_time * 1e6:>7.1f} µs{their_time * 1e6:>7.1f} µs{ratios[-1]:>7.1f}x")
    print(f"Geometric mean {statistics.geometric_mean(ratios):.1f}x, lowest {min(ratios):.1f}x (target: 3x)")


def _best_times(*calls: Callable[[], object]) -> list[float]:
    """CPU seconds a call at best. The calls take turns, so a busy moment does not fall on one of them alone."""
    best = [math.inf] * len(calls)
    for _ in range(PASSES):
        best = [
            min(so_far, timeit.timeit(call, timer=time.process_time, number=CALLS) / CALLS)
            for so_far, call in zip(best, calls, strict=True)
        ]
    return best


if __name__ == "__main__":
    main()
