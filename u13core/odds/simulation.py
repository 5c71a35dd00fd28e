"""Any fight, by playing it many times with dice of its own."""

import random
from contextlib import suppress

from u13core.odds.clock import Clock, OutOfTime
from u13core.odds.outlook import HORIZON, Forecast
from u13core.odds.scene import Scene
from u13core.odds.states import States
from u13core.odds.trial import Trial

MAX_TRIALS = 10_000


def simulate(scene: Scene, seed: int, clock: Clock, trials: int = MAX_TRIALS, states: States | None = None) -> Forecast:
    """Play up to `trials` fights, and count only those played out.

    The one that the clock interrupts is thrown away, and the first is never interrupted. Long fights are the
    likelier to be interrupted, yet the average stays unbiased: given how many fit in the time, any of them could as
    well have come first, and the first is a fair sample.
    """
    fight = Trial(scene, random.Random(seed), clock, States() if states is None else states)
    played = wins = losses = casualties = 0
    lengths = [0] * HORIZON
    drops = dict.fromkeys(scene.party, 0)
    with suppress(OutOfTime):
        while played < trials:
            rounds, won = fight.play(may_stop=played > 0)
            played += 1
            if won is not None:
                lengths[rounds - 1] += 1
                wins += won
                losses += not won
            fallen = [member.id for member in fight.party.members if member.state.out]
            casualties += bool(fallen)
            for member in fallen:
                drops[member] += 1
    return Forecast.of(
        wins / played,
        losses / played,
        (played - wins - losses) / played,
        [ended / played for ended in lengths],
        [(scene.fighters[member].name, dropped / played) for member, dropped in drops.items()],
        played,
        casualties / played,
    )
