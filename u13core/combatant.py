"""Who fights: a sheet of stats, and a combatant who carries that sheet's wounds and conditions."""

import re
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any, Self, cast

from u13core.built_in import BuiltInCondition, BuiltInSkill
from u13core.checks import Edge, Step, Terms
from u13core.damage import DamageKind, Hit
from u13core.errors import RuleError, within
from u13core.ids import CombatantId, UserId
from u13core.meter import HUMAN_SAFE_BOXES, LAST_BOX, Meter, Wound, takes_out
from u13core.names import fold

MAX_NAME = 50
MAX_LABEL = 40
MAX_LEVEL = 99
MAX_ITEMS = 8
MAX_SKILLS = 30
MAX_CONDITIONS = 10
MAX_ROUNDS = 99
MAX_COUNT = 49
MAX_ROUTINE = 8
MAX_COUNTED = 40
MAX_ITEM_COUNT = 999_999
MAX_NOTES = 1000
MAX_LINK = 500

GM_ONLY = {"gm_only": True}
"""Metadata for a field of a sheet that players never see. Of a hidden foe they see no field at all."""

LOCAL = {"local": True}
"""Metadata for a field that means nothing in another place, and so is left out of files."""

_LINK = re.compile(
    r"https://(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+(?::\d{1,5})?(?:[/?#][^\s<>\"`\\]*)?", re.ASCII | re.IGNORECASE
)

FIGHTING = BuiltInSkill.FIGHTING.value
AGILITY = BuiltInSkill.AGILITY.value
FIRST_AID = BuiltInSkill.FIRST_AID.value
HEALTH = BuiltInSkill.HEALTH.value
SUGGESTED_SKILLS = tuple(skill.value for skill in BuiltInSkill if skill not in (FIGHTING, AGILITY))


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
        return self in _IN_THE_FIGHT

    @property
    def after_the_fight(self) -> "Status":
        """Those who fled are back in the party."""
        return Status.ACTIVE if self in (Status.RETREATING, Status.FLED) else self


_IN_THE_FIGHT = frozenset({Status.ACTIVE, Status.RETREATING})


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
    area: bool = False  # in a foe's hands, it attacks the whole party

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
class Item:
    """Something that is counted: arrows, torches, coins. `aliases` are other names for it, such as `gp` for Gold."""

    name: str
    count: int = 1
    aliases: tuple[str, ...] = field(default=(), metadata=LOCAL)


@dataclass(frozen=True, slots=True)
class Condition:
    """`step` is -1, 0 or +1 on the edge. `rounds` is how many are left, or None for no end.

    `damage` is rolled at the end of each round that counts. This round does not count for one that `waits`.
    """

    name: str
    step: int = 0
    scope: Scope = Scope.ALL
    rounds: int | None = None
    damage: DamageKind | None = None
    ignore_armor: bool = False
    waits: bool = False

    @property
    def harm(self) -> Hit | None:
        """What it does at the end of this round."""
        return Hit(self.damage, ignore_armor=self.ignore_armor) if self.damage and not self.waits else None

    def after_round(self) -> "Condition | None":
        if self.waits or self.rounds is None:
            return replace(self, waits=False) if self.waits else self
        return replace(self, rounds=self.rounds - 1) if self.rounds > 1 else None


HELP = Condition(BuiltInCondition.HELP.value, 1)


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
    attacks: tuple[str, ...] = ()  # a foe's routine, by the names of its weapons
    items: tuple[Item, ...] = ()
    notes: str = field(default="", metadata=GM_ONLY)
    portrait: str = ""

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
    def routine(self) -> tuple[Weapon, ...]:
        """The weapons that it attacks with each round, as far as it still carries them."""
        carried = {fold(weapon.name): weapon for weapon in self.in_hand} if self.attacks else {}
        return tuple(carried[fold(name)] for name in self.attacks if fold(name) in carried)

    @property
    def arsenal(self) -> tuple[Weapon, ...]:
        """Every weapon on the sheet, and bare hands unless the sheet has its own word on those."""
        bare = all(fold(weapon.name) != fold(UNARMED.name) for weapon in self.weapons)
        return (*self.weapons, UNARMED) if bare else self.weapons

    @property
    def in_hand(self) -> tuple[Weapon, ...]:
        return tuple(weapon for weapon in self.arsenal if not weapon.dropped)

    @property
    def meter(self) -> Meter:
        return Meter(self.safe_boxes, self.doubled, self.armor_value)

    @property
    def all_skills(self) -> tuple[Skill, ...]:
        return (Skill(FIGHTING, self.fighting), Skill(AGILITY, self.agility), *self.skills)

    def level(self, skill: str) -> int:
        """A skill that is not on the sheet is 0."""
        return known.level if (known := self.skill(skill)) else 0

    def skill(self, name: str) -> Skill | None:
        """`First-aid` and `FirstAid` both serve for `First Aid`, and `Climbing` for `Climb`."""
        alike = [known for known in self.all_skills if _root(known.name) == _root(name)]
        return min(alike, key=lambda known: fold(known.name) != fold(name), default=None)

    def stats(self) -> dict[str, Any]:
        """The sheet's own fields, to make a combatant or a bestiary entry from."""
        return {stat.name: getattr(self, stat.name) for stat in fields(Sheet)}

    def shown(self) -> Self:
        """Without the fields that are declared to be for the GM alone."""
        secrets = {f.name: f.default for f in _FOR_THE_GM if getattr(self, f.name)}
        return replace(self, **cast(Any, secrets)) if secrets else self

    def validate(self) -> None:
        """Refuse a sheet that is outside the limits, naming the stat."""
        within("name", len(self.name.strip()), 1, MAX_NAME + 5)  # a group's number follows the name
        within("safe_boxes", self.safe_boxes, 0, LAST_BOX - 1)
        within("doubled", self.doubled, 0, self.safe_boxes)
        within("weapons", len(self.weapons), 0, MAX_ITEMS)
        within("armor", len(self.armor), 0, MAX_ITEMS)
        within("skills", len(self.skills), 0, MAX_SKILLS)
        for item in self.gear:
            within("value", item.value, 0, MAX_LEVEL, item.name)
        for skill in self.all_skills:
            within("level", skill.level, -MAX_LEVEL, MAX_LEVEL, skill.name)
        within("attacks", len(self.attacks), 0, MAX_ROUTINE)
        within("items", len(self.items), 0, MAX_COUNTED)
        for counted in self.items:
            within("item count", counted.count, 1, MAX_ITEM_COUNT, counted.name)
        for name in self.attacks:
            if all(fold(name) != fold(weapon.name) for weapon in self.arsenal):
                raise RuleError("routine-without-weapon", name=name, weapons=self.arsenal)
        if self.portrait and not (len(self.portrait) <= MAX_LINK and _LINK.fullmatch(self.portrait)):
            raise RuleError("not-a-portrait-link", most=MAX_LINK)
        for text in TEXTS:
            within(text, len(getattr(self, text)), 0, MAX_NOTES)
        for listed in (self.weapons, self.armor, self.all_skills, self.items):
            _distinct([entry.name for entry in listed])


TEXTS = [stat.name for stat in fields(Sheet) if stat.default == ""]
"""The fields of a sheet that hold free text."""

_FOR_THE_GM = [stat for stat in fields(Sheet) if stat.metadata == GM_ONLY]


@dataclass(frozen=True, slots=True)
class Beast(Sheet):
    """A bestiary entry: a sheet, and how it usually enters a fight. `hidden` None follows the table's setting."""

    count: int = 1
    hidden: bool | None = None
    ally: bool = False

    def validate(self) -> None:
        Sheet.validate(self)
        within("name", len(self.name), 1, MAX_NAME)
        within("count", self.count, 1, MAX_COUNT)
        _in_the_open(self.name, ally=self.ally, hidden=self.hidden)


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
    wields: str = ""  # the weapon that a member of the party last chose

    @property
    def meter(self) -> Meter:
        return Meter(self.safe_boxes, self.doubled, self.armor_value, self.wounds)

    @property
    def out(self) -> bool:
        return takes_out(self.wounds, self.safe_boxes)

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
        _in_the_open(self.name, ally=self.side is Side.PARTY, hidden=self.hidden)
        if not self.meter.sound or list(self.wounds) != sorted(self.wounds):
            raise RuleError("wounds-do-not-fit", name=self.name)
        within("label", len(self.wields), 0, MAX_LABEL, self.wields[:MAX_LABEL])
        self.validate_conditions()

    def validate_conditions(self) -> None:
        within("conditions", len(self.conditions), 0, MAX_CONDITIONS)
        _distinct([condition.name for condition in self.conditions])
        for condition in self.conditions:
            within("step", condition.step, -1, 1, condition.name)
            if condition.rounds is not None:
                within("rounds", condition.rounds, 1, MAX_ROUNDS, condition.name)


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


def opposed(terms: Terms, other: Combatant, their_skill: str = "") -> Terms:
    """The same check, with the other's level as its difficulty. What hinders them helps the roller."""
    skill, steps = their_skill or terms.skill, (*terms.steps, *_mirrored(other, Scope.ALL))
    chosen = terms.edge if terms.chosen else None
    return replace(Terms.of(terms.skill, terms.level or 0, other.level(skill), steps, chosen=chosen), against=skill)


def _mirrored(opponent: Combatant, scope: Scope) -> tuple[Step, ...]:
    return tuple(Step(step.cause, -step.steps, opponent=True) for step in opponent.steps(scope))


@lru_cache(maxsize=1024)
def _root(name: str) -> str:
    return re.sub(
        r"(?<=..)(?:(\w)\1?(?:ing|e|es|s)?)$", r"\1", re.sub(r"[ _-]", "", fold(name).replace("1st", "first"))
    )


def _in_the_open(name: str, *, ally: bool, hidden: bool | None) -> None:
    if ally and hidden:
        raise RuleError("hidden-ally", name=name)


def _distinct(names: list[str]) -> None:
    seen = set()
    for name in names:
        within("label", len(name.strip()), 1, MAX_LABEL, name[:MAX_LABEL])
        if fold(name) in seen:
            raise RuleError("listed-twice", name=name)
        seen.add(fold(name))
