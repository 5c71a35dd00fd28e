"""What a forecast says, and how that is drawn from the ways a fight can end."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

HORIZON = 500
"""A fight still going after this many rounds is unfinished."""

_ENDLESS = 0.001
_Z95 = 1.96


@dataclass(frozen=True, slots=True)
class Forecast:
    """How a fight goes from here. The present round is round 1.

    `win`, `loss` and `unfinished` sum to 1. `margin` is the 95% margin of `win`, and like `trials` is 0 if `exact`.
    `lengths[n]` is the chance that the fight ends in round n + 1. `likely_rounds` spans the middle 80% of fights.
    In that span, the mean and the median, an unfinished fight counts as HORIZON rounds. `drops` has each standing
    party member's name and chance of going out, and `casualty` is the chance that any does. `endless` says that at
    least one fight in 1,000 is unfinished.
    """

    exact: bool
    win: float
    loss: float
    unfinished: float
    margin: float
    trials: int
    mean_rounds: float
    median_rounds: int
    likely_rounds: tuple[int, int]
    lengths: tuple[float, ...]
    drops: tuple[tuple[str, float], ...]
    casualty: float
    endless: bool

    def differs(self, other: "Forecast", points: float = 0) -> bool:
        """Whether the chances to win are further apart than this, and than sampling explains."""
        return abs(self.win - other.win) > max(points / 100, math.hypot(self.margin, other.margin))

    @classmethod
    def of(
        cls,
        win: float,
        loss: float,
        unfinished: float,
        lengths: Sequence[float],
        drops: Sequence[tuple[str, float]],
        trials: int = 0,
        casualty: float = 0,
    ) -> "Forecast":
        ended = list(accumulate(lengths))

        def round_by(share: float) -> int:
            return next((number for number, so_far in enumerate(ended, 1) if so_far >= share), HORIZON)

        last = max((number for number, chance in enumerate(lengths, 1) if chance), default=0)
        return cls(
            exact=not trials,
            win=win,
            loss=loss,
            unfinished=unfinished,
            margin=_margin(win, trials) if trials else 0.0,
            trials=trials,
            mean_rounds=sum(number * chance for number, chance in enumerate(lengths, 1)) + HORIZON * unfinished,
            median_rounds=round_by(0.5),
            likely_rounds=(round_by(0.1), round_by(0.9)),
            lengths=tuple(lengths[:last]),
            drops=tuple(drops),
            casualty=casualty,
            endless=unfinished >= _ENDLESS,
        )


def _margin(share: float, trials: int) -> float:
    """The distance to the far end of Wilson's interval, which is not 0 even if every trial went one way."""
    weight = _Z95**2 / trials
    center = (share + weight / 2) / (1 + weight)
    half = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return abs(center - share) + half
