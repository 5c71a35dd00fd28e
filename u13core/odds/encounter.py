"""Forecast a fight from its present state: exactly where that is possible, otherwise by simulation."""

import time
from collections.abc import Sequence
from contextlib import suppress

from u13core.combatant import Combatant
from u13core.errors import RuleError
from u13core.odds.clock import Clock, OutOfTime
from u13core.odds.duel import solvable, solve
from u13core.odds.outlook import Forecast
from u13core.odds.simulation import simulate

_EXACT_SHARE = 0.75


def forecast(party: Sequence[Combatant], foes: Sequence[Combatant], *, seed: int = 0, seconds: float = 1.8) -> Forecast:
    """How the fight goes if the party strikes first, refuses every 13, and all use their most dangerous weapon.

    The party attacks one foe at a time, the frailest first. Each foe keeps its target, and otherwise takes the party
    member with the fewest foes on them; foes declare together, so an attack on someone who has just dropped is lost.
    The work stops after `seconds`, once at least one fight has been played out.
    """
    party = [member for member in party if member.standing]
    foes = [foe for foe in foes if foe.standing]
    if not party:
        raise RuleError("no party to forecast")
    if not foes:
        raise RuleError("no foe to forecast")
    deadline = time.perf_counter() + seconds
    if len(party) == len(foes) == 1 and solvable(party[0]) and solvable(foes[0]):
        with suppress(OutOfTime):
            return solve(party[0], foes[0], Clock(seconds * _EXACT_SHARE))
    return simulate(party, foes, seed, Clock(deadline - time.perf_counter()))
