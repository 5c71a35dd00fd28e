"""Forecast a fight from its present state: exactly where that is possible, otherwise by simulation."""

from collections.abc import Sequence
from contextlib import suppress

from u13core.combatant import Combatant, Side
from u13core.errors import RuleError
from u13core.odds.clock import Clock, OutOfTime
from u13core.odds.duel import solvable, solve
from u13core.odds.outlook import Forecast
from u13core.odds.rolls import USUAL
from u13core.odds.simulation import simulate
from u13core.table import HouseRules, Table

_EXACT_SHARE = 0.75


def sides(table: Table) -> tuple[list[Combatant], list[Combatant]]:
    """Those who would fight: not one who is fleeing, nor a player who is away and skipped."""
    if not table.side(Side.PARTY):
        raise RuleError("nobody seated to forecast")
    staying = [member for member in table.standing(Side.PARTY) if table.in_this_fight(member) == member]
    party = [member for member in staying if not table.skipped(member)]
    if staying and not party:
        raise RuleError("all away to forecast")
    return party, table.standing(Side.FOES)


def forecast(
    party: Sequence[Combatant],
    foes: Sequence[Combatant],
    rules: HouseRules = USUAL,
    *,
    seed: int = 0,
    seconds: float = 1.8,
) -> Forecast:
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
    clock = Clock(seconds)
    if len(party) == len(foes) == 1 and solvable(party[0]) and solvable(foes[0]):
        with suppress(OutOfTime):
            return solve(party[0], foes[0], Clock(seconds * _EXACT_SHARE), rules)
    return simulate(party, foes, seed, clock, rules=rules)
