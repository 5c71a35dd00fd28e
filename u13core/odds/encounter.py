"""Forecast a fight from its present state: exactly where that is possible, otherwise by simulation."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from u13core.combatant import Combatant, Side, Status, Weapon
from u13core.odds.clock import Clock, OutOfTime
from u13core.odds.duel import is_exact, solve
from u13core.odds.outlook import Forecast
from u13core.odds.rolls import totals
from u13core.odds.scene import Scene
from u13core.odds.simulation import simulate
from u13core.table import Table

SECONDS = 1.8
_EXACT_SHARE = 0.75


def forecast(table: Table, *, seed: int = 0, seconds: float = SECONDS) -> Forecast:
    """How the fight goes from here if everyone follows the usual `tactics`, and refuses every 13.

    The work stops after `seconds`, once at least one fight has been played out.
    """
    scene, clock = Scene(table), Clock(seconds)
    if is_exact(scene):
        with suppress(OutOfTime):
            return solve(scene, Clock(seconds * _EXACT_SHARE))
    return simulate(scene, seed, clock)


def at_its_worst(table: Table) -> Table:
    """The table with each foe that has a choice given its most dangerous weapon, as the GM could in Pairings."""
    roles = dict(table.fight.roles)
    for foe in table.standing(Side.FOES):
        if foe.status is Status.ACTIVE and foe.carried[1:] and not (foe.routine or foe.powers):
            usual, party = table.weapon_of(foe), table.targets_for(foe)
            worst = max((usual, *foe.carried), key=lambda weapon: _danger(weapon, party))
            if worst != usual:
                roles[foe.id] = replace(table.fight.role(foe.id), weapon=worst.name)
    return replace(table, encounter=replace(table.fight, roles=roles))


def _danger(weapon: Weapon, party: list[Combatant]) -> Fraction:
    """The mean damage that gets past armor, summed over the party. Only an area weapon attacks them all at once."""
    damage = Fraction(0)
    for member in party:
        rolls = totals(weapon.against(member.armor_value).pool)
        damage += sum(total * chance for total, chance in rolls if total > member.meter.guarded_to)
    return damage * (len(party) if weapon.area else 1)
