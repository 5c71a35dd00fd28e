"""Who fights: a sheet of stats, and a combatant who carries that sheet's wounds and conditions."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from u13core.checks import Edge, Step, Terms
from u13core.damage import DamageKind
from u13core.errors import RuleError
from u13core.ids import CombatantId, UserId
from u13core.meter import HUMAN_SAFE_BOXES, LAST_BOX, Meter, Wound
from u13core.names import fold

MAX_NAME = 50
MAX_LABEL = 40
MAX_LEVEL = 99
MAX_ITEMS = 8
MAX_SKILLS = 30
MAX_CONDITIONS = 10
MAX_ROUNDS = 99
MAX_COUNT = 49

FIGHTING = "Fighting"
AGILITY = "Agility"
FIRST_AID = "First Aid"
HEALTH = "Health"


class Side(StrEnum):
    PARTY = "party"
    FOES = "foes"


class Status(StrEnum):
    ACTIVE = "active"
    RETREATING = "retreating"
    FLED = "fled"
    SURRENDERED = "surrendered"
    CAPTURED = "captured"

    @property
    def in_the_fight(self) -> bool:
        return self in (Status.ACTIVE, Status.RETREATING)


class Scope(StrEnum):
    """The checks that a condition touches."""

    ATTACK = "attack"
    DEFENSE = "defense"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str
    value: int
    major: bool = False
    dropped: bool = False

    def against(self, armor_value: int) -> DamageKind:
        return DamageKind.of(self.value, armor_value, major=self.major)


UNARMED = Weapon("Unarmed", 0)


@dataclass(frozen=True, slots=True)
class Armor:
    name: str
    value: int
    dropped: bool = False


@dataclass(frozen=True, slots=True)
class Skill:
    name: str
    level: int


@dataclass(frozen=True, slots=True)
class Condition:
    """`step` is -1, 0 or +1 on the edge. `rounds` counts the round ends left, or is None for no end."""

    name: str
    step: int = 0
    scope: Scope = Scope.ALL
    rounds: int | None = None


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    fighting: int = 0
    agility: int = 0
    weapons: tuple[Weapon, ...] = ()
    armor: tuple[Armor, ...] = ()
    skills: tuple[Skill, ...] = ()
    safe_boxes: int = HUMAN_SAFE_BOXES
    doubled: int = 0
    regenerates: bool = False

    @property
    def armor_value(self) -> int:
        return sum(piece.value for piece in self.armor if not piece.dropped)

    @property
    def gear(self) -> tuple[Weapon | Armor, ...]:
        return (*self.weapons, *self.armor)

    @property
    def has_human_meter(self) -> bool:
        return (self.safe_boxes, self.doubled, self.regenerates) == (HUMAN_SAFE_BOXES, 0, False)

    @property
    def carried(self) -> tuple[Weapon, ...]:
        return tuple(weapon for weapon in self.weapons if not weapon.dropped)

    @property
    def arsenal(self) -> tuple[Weapon, ...]:
        """Every weapon on the sheet, and bare hands unless the sheet has its own word on those."""
        bare = all(fold(weapon.name) != fold(UNARMED.name) for weapon in self.weapons)
        return (*self.weapons, UNARMED) if bare else self.weapons

    @property
    def meter(self) -> Meter:
        return Meter(self.safe_boxes, self.doubled, self.armor_value)

    @property
    def all_skills(self) -> tuple[Skill, ...]:
        return (Skill(FIGHTING, self.fighting), Skill(AGILITY, self.agility), *self.skills)

    def level(self, skill: str) -> int:
        """A skill that is not on the sheet is 0. `First-aid` and `FirstAid` both serve for `First Aid`."""
        alike = [known for known in self.all_skills if _run_together(known.name) == _run_together(skill)]
        exact = [known for known in alike if fold(known.name) == fold(skill)]
        return next((known.level for known in exact or alike), 0)

    def stats(self) -> dict[str, Any]:
        """The sheet's own fields, to make a combatant or a bestiary entry from."""
        return {field.name: getattr(self, field.name) for field in fields(Sheet)}

    def validate(self) -> None:
        """Refuse a sheet that is outside the limits, naming the stat."""
        _within("A name's length", len(self.name.strip()), 1, MAX_NAME + 5)  # a group's number follows the name
        _within("Safe boxes", self.safe_boxes, 0, LAST_BOX - 1)
        _within("Doubled boxes (no more than the safe ones)", self.doubled, 0, self.safe_boxes)
        _within("The number of weapons", len(self.weapons), 0, MAX_ITEMS)
        _within("The number of armor pieces", len(self.armor), 0, MAX_ITEMS)
        _within("The number of skills", len(self.skills), 0, MAX_SKILLS)
        for item in self.gear:
            _within(f"The value of {item.name}", item.value, 0, MAX_LEVEL)
        for skill in self.all_skills:
            _within(skill.name, skill.level, -MAX_LEVEL, MAX_LEVEL)
        for listed in (self.weapons, self.armor, self.all_skills):
            _distinct([entry.name for entry in listed])


@dataclass(frozen=True, slots=True)
class Beast(Sheet):
    """A bestiary entry: a sheet, and how it usually enters a fight. `hidden` None follows the table's setting."""

    count: int = 1
    hidden: bool | None = None
    ally: bool = False

    def validate(self) -> None:
        Sheet.validate(self)
        _within("A name's length", len(self.name), 1, MAX_NAME)
        _within("Count", self.count, 1, MAX_COUNT)


@dataclass(frozen=True, slots=True)
class Combatant(Sheet):
    """A player's character has an `owner` and a positive id. The GM's foes and allies have negative ids."""

    id: CombatantId = 0
    owner: UserId | None = None
    side: Side = Side.PARTY
    status: Status = Status.ACTIVE
    hidden: bool = False
    wounds: tuple[Wound, ...] = ()
    conditions: tuple[Condition, ...] = ()

    @property
    def meter(self) -> Meter:
        return Meter(self.safe_boxes, self.doubled, self.armor_value, self.wounds)

    @property
    def out(self) -> bool:
        return bool(self.wounds) and self.meter.out

    @property
    def standing(self) -> bool:
        """Still in the fight: can be attacked."""
        return self.status.in_the_fight and not self.out

    @property
    def untreated(self) -> list[Wound]:
        return [wound for wound in self.wounds if not wound.treated]

    def steps(self, scope: Scope) -> tuple[Step, ...]:
        return tuple(Step(c.name, c.step) for c in self.conditions if c.step and c.scope in (scope, Scope.ALL))

    def validate(self) -> None:
        Sheet.validate(self)
        if not self.meter.sound or list(self.wounds) != sorted(self.wounds):
            raise RuleError(f"{self.name}'s wounds do not fit the meter: one to a box, at or above its value.")
        _within("The number of conditions", len(self.conditions), 0, MAX_CONDITIONS)
        _distinct([condition.name for condition in self.conditions])
        for condition in self.conditions:
            _within(f"The edge step of {condition.name}", condition.step, -1, 1)
            if condition.rounds is not None:
                _within(f"The rounds of {condition.name}", condition.rounds, 1, MAX_ROUNDS)


def attack_terms(attacker: Combatant, target: Combatant, edge: Edge | None = None, called_shot: bool = False) -> Terms:
    """Fighting against the target's Agility. What hinders the target's defense helps the attacker."""
    steps = (*attacker.steps(Scope.ATTACK), *_mirrored(target, Scope.DEFENSE))
    return Terms.of(FIGHTING, attacker.fighting, target.agility, steps, chosen=edge, called_shot=called_shot)


def defense_terms(defender: Combatant, attacker: Combatant, edge: Edge | None = None) -> Terms:
    """Agility against the attacker's Fighting. What hinders the foe's attack helps the defender."""
    steps = (*defender.steps(Scope.DEFENSE), *_mirrored(attacker, Scope.ATTACK))
    return Terms.of(AGILITY, defender.agility, attacker.fighting, steps, chosen=edge)


def skill_terms(roller: Combatant, skill: str, difficulty: int = 0, edge: Edge | None = None) -> Terms:
    return Terms.of(skill, roller.level(skill), difficulty, roller.steps(Scope.ALL), chosen=edge)


def _mirrored(opponent: Combatant, scope: Scope) -> tuple[Step, ...]:
    return tuple(Step(f"opponent {step.cause}", -step.steps) for step in opponent.steps(scope))


def _run_together(name: str) -> str:
    return fold(name).replace(" ", "").replace("-", "").replace("_", "")


def _within(what: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise RuleError(f"{what} must be from {low} to {high}, not {value}.")


def _distinct(names: list[str]) -> None:
    seen = set()
    for name in names:
        _within(f"The length of the name “{name[:MAX_LABEL]}”", len(name.strip()), 1, MAX_LABEL)
        if fold(name) in seen:
            raise RuleError(f"{name} is listed twice. Give each its own name.")
        seen.add(fold(name))
