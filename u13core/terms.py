"""What each kind of check is rolled at: whose skill against what, and which conditions move the edge."""

from collections.abc import Sequence
from dataclasses import replace

from u13core.checks import Edge, Step, Terms
from u13core.combatant import AGILITY, FIGHTING, Combatant, Weapon
from u13core.condition import Scope


def attack_terms(
    attacker: Combatant,
    target: Combatant,
    edge: Edge | None = None,
    called_shot: bool = False,
    weapon: Weapon | None = None,
) -> Terms:
    """Fighting, or a power's own skill, against Agility. What hinders the target's defense helps the attacker."""
    skill, steps = _skill_for(weapon), (*_steps(attacker, Scope.ATTACK), *_mirrored(target, Scope.DEFENSE))
    return Terms.of(skill, attacker.level(skill), target.agility, steps, chosen=edge, called_shot=called_shot)


def sweep_terms(attacker: Combatant, targets: Sequence[Combatant], weapon: Weapon, edge: Edge | None = None) -> Terms:
    """One check for all of a power's targets, against the highest Agility. No one target's conditions count."""
    if not targets[1:]:
        return attack_terms(attacker, targets[0], edge, weapon=weapon)
    skill, agility = _skill_for(weapon), max(target.agility for target in targets)
    terms = Terms.of(skill, attacker.level(skill), agility, _steps(attacker, Scope.ATTACK), chosen=edge)
    return replace(terms, difficulty=None) if any(target.hidden for target in targets) else terms


def _skill_for(weapon: Weapon | None) -> str:
    return weapon.power.skill if weapon and weapon.power and weapon.power.skill else FIGHTING


def defense_terms(defender: Combatant, attacker: Combatant, edge: Edge | None = None) -> Terms:
    """Agility against the attacker's Fighting. What hinders the foe's attack helps the defender."""
    steps = (*_steps(defender, Scope.DEFENSE), *_mirrored(attacker, Scope.ATTACK))
    return Terms.of(AGILITY, defender.agility, attacker.fighting, steps, chosen=edge)


def skill_terms(roller: Combatant, skill: str, difficulty: int = 0, edge: Edge | None = None) -> Terms:
    return Terms.of(skill, roller.level(skill), difficulty, _steps(roller, Scope.ALL), chosen=edge)


def opposed(terms: Terms, other: Combatant, their_skill: str = "") -> Terms:
    """The same check, with the other's level as its difficulty. What hinders them helps the roller."""
    skill, steps = their_skill or terms.skill, (*terms.steps, *_mirrored(other, Scope.ALL))
    chosen = terms.edge if terms.chosen else None
    return replace(Terms.of(terms.skill, terms.level or 0, other.level(skill), steps, chosen=chosen), against=skill)


def _mirrored(opponent: Combatant, scope: Scope) -> tuple[Step, ...]:
    return tuple(Step(step.cause, -step.steps, opponent=True) for step in _steps(opponent, scope))


def _steps(bearer: Combatant, scope: Scope) -> tuple[Step, ...]:
    return tuple(Step(c.public_name, c.step) for c in bearer.conditions if c.step and c.scope in (scope, Scope.ALL))
