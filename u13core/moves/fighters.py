"""Who may attack or be attacked, and with what."""

from u13core.combatant import Combatant, Side, Status, Weapon
from u13core.errors import RuleError
from u13core.moves.play import Play
from u13core.table import Table


def advancing(table: Table, attacker: Combatant) -> Combatant:
    if table.in_this_fight(attacker).status is Status.RETREATING:
        raise RuleError("fleeing" if attacker.owner else "retreating", attacker=attacker)
    return attacker


def in_hand(attacker: Combatant, weapon: Weapon) -> None:
    if weapon.dropped:
        raise RuleError("weapon-dropped", attacker=attacker)


def remembered(attacker: Combatant, weapon: Weapon) -> str | None:
    """Bare hands for want of a weapon are no choice to keep: the next weapon picked up takes over."""
    return weapon.name if attacker.carried else None


def fighter(play: Play, combatant_id: int) -> Combatant:
    ready = play.ready(combatant_id)
    if ready.side is Side.FOES:
        raise RuleError("foes-do-not-attack-by-rolling", fighter=ready)
    require_in_the_fight(play.table, ready)
    return ready


def attackable(table: Table, attacker: Combatant, target_id: int) -> Combatant:
    target = table.get(target_id)
    if target.id == attacker.id:
        raise RuleError("attacks-self", attacker=attacker)
    require_in_the_fight(table, target)
    if table.skipped(target):
        raise RuleError("target-away", target=target)
    return target


def require_in_the_fight(table: Table, combatant: Combatant) -> None:
    if not table.is_present(combatant.id):
        raise RuleError("not-seated", combatant=combatant)
    if combatant.out:
        raise RuleError("not-standing", combatant=combatant)
    if not (here := table.in_this_fight(combatant)).standing:
        raise RuleError("out-of-the-fight", status="gone" if combatant.owner else here.status, combatant=combatant)
