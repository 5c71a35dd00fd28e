"""Who fights: a sheet of stats, and a combatant who carries that sheet's wounds and conditions."""

import re
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any, Self, cast

from u13core.bounds import (
    MAX_CONDITIONS,
    MAX_COUNT,
    MAX_COUNTED,
    MAX_ITEM_COUNT,
    MAX_ITEM_NOTE,
    MAX_ITEM_NOTES,
    MAX_ITEMS,
    MAX_LABEL,
    MAX_LEVEL,
    MAX_LINK,
    MAX_NAME,
    MAX_NOTES,
    MAX_POWERS,
    MAX_ROUTINE,
    MAX_SKILLS,
)
from u13core.built_in import BuiltInSkill, skill_name
from u13core.condition import Condition
from u13core.damage import DamageKind
from u13core.errors import RuleError, within
from u13core.ids import CombatantId, UserId
from u13core.meter import HUMAN_SAFE_BOXES, LAST_BOX, Meter, Wound, takes_out
from u13core.names import fold, same_thing
from u13core.power import Power, Targets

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


class Retirement(StrEnum):
    DEAD = "dead"
    RETIRED = "retired"


_IN_THE_FIGHT = frozenset({Status.ACTIVE, Status.RETREATING})


@dataclass(frozen=True, slots=True)
class Weapon:
    """What an attack is made with. A power is used as a weapon that carries it: see `of`."""

    name: str
    value: int
    major: bool = False
    dropped: bool = False
    area: bool = False  # in a foe's hands, it attacks the whole party
    power: Power | None = None

    @classmethod
    def of(cls, power: Power) -> "Weapon":
        return cls(
            power.name,
            power.value or 0,
            power.major,
            area=power.targets is Targets.ALL_FOES,
            power=replace(power, used=0),
        )

    @property
    def hostile(self) -> bool:
        return self.power is None or self.power.hostile

    @property
    def damages(self) -> bool:
        return self.power is None or self.power.damages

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
    """Something that is counted: arrows, torches, coins. `aliases` are other names for it, such as `gp` for Gold.

    A `secret` one is for its owner and the GM alone, and is counted apart from any others of its name.
    """

    name: str
    count: int = 1
    aliases: tuple[str, ...] = field(default=(), metadata=LOCAL)
    note: str = ""
    secret: bool = False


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
    attacks: tuple[str, ...] = ()  # a foe's routine, by the names of its weapons and powers
    items: tuple[Item, ...] = ()
    notes: str = field(default="", metadata=GM_ONLY)
    portrait: str = ""
    powers: tuple[Power, ...] = ()

    @property
    def armor_value(self) -> int:
        return self.worn_armor

    @property
    def worn_armor(self) -> int:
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
        carried = {fold(weapon.name): weapon for weapon in self.repertoire} if self.attacks else {}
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
    def repertoire(self) -> tuple[Weapon, ...]:
        """All that it can spend a turn on: the weapons in hand, and its powers."""
        return (*self.in_hand, *map(Weapon.of, self.powers))

    def with_power(self, power: Power, instead_of: Power | None = None) -> Self:
        """It takes the place of that one, or of any other of its name, and gets no uses back by that."""
        if not (old := self.power((instead_of or power).name)):
            return replace(self, powers=(*self.powers, replace(power, used=0)))
        new = replace(power, used=min(old.used, power.uses), secret=old.secret)
        attacks = tuple(new.name if fold(name) == fold(old.name) else name for name in self.attacks)
        return replace(self, powers=tuple(new if each is old else each for each in self.powers), attacks=attacks)

    def without_power(self, power: Power) -> Self:
        attacks = tuple(name for name in self.attacks if fold(name) != fold(power.name))
        return replace(self, powers=tuple(each for each in self.powers if each != power), attacks=attacks)

    def power(self, name: str) -> Power | None:
        return next((power for power in self.powers if fold(power.name) == fold(name)), None)

    @property
    def meter(self) -> Meter:
        return Meter(self.safe_boxes, self.doubled, self.armor_value)

    @property
    def all_skills(self) -> tuple[Skill, ...]:
        return (Skill(FIGHTING, self.fighting), Skill(AGILITY, self.agility), *self.skills)

    def level(self, skill: str) -> int:
        """A skill that is not on the sheet is 0."""
        if skill == FIGHTING:  # which a fight asks for very often
            return self.fighting
        return known.level if (known := self.skill(skill)) else 0

    def skill(self, name: str) -> Skill | None:
        """`First-aid` and `FirstAid` both serve for `First Aid`, and `Climbing` for `Climb`."""
        wanted = _root(skill_name(name))
        alike = [known for known in self.all_skills if _root(skill_name(known.name)) == wanted]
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
        within("item notes", sum(len(counted.note) for counted in self.items), 0, MAX_ITEM_NOTES)
        for counted in self.items:
            within("item count", counted.count, 1, MAX_ITEM_COUNT, counted.name)
            within("item note", len(counted.note), 0, MAX_ITEM_NOTE, counted.name)
        within("powers", len(self.powers), 0, MAX_POWERS)
        for power in self.powers:
            power.validate()
        if any(weapon.power for weapon in self.weapons):
            raise RuleError("power-among-weapons")
        for name in self.attacks:
            if all(fold(name) != fold(weapon.name) for weapon in self.arsenal) and not self.power(name):
                raise RuleError("routine-without-weapon", name=name, weapons=(*self.arsenal, *self.powers))
        if self.portrait and not (len(self.portrait) <= MAX_LINK and _LINK.fullmatch(self.portrait)):
            raise RuleError("not-a-portrait-link", most=MAX_LINK)
        for text in TEXTS:
            within(text, len(getattr(self, text)), 0, MAX_NOTES)
        for listed in (self.armor, self.all_skills):
            _distinct([entry.name for entry in listed])
        for secret in (False, True):
            _distinct([item.name for item in self.items if item.secret is secret])
        _distinct([*(weapon.name for weapon in self.weapons), *(power.name for power in self.powers)])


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
    retirement: Retirement | None = None

    @property
    def armor_value(self) -> int:
        return max(0, self.worn_armor + sum(condition.armor for condition in self.conditions))

    @property
    def loses_turn(self) -> bool:
        return any(condition.loses_turn for condition in self.conditions)

    @property
    def secrets(self) -> tuple[Item | Condition, ...]:
        return (*(item for item in self.items if item.secret), *(each for each in self.conditions if each.secret))

    def seen_by(self, player: UserId | None) -> "Combatant":
        """Without the GM's notes and, unless it is that player's own, without its secrets."""
        secretive = self.secrets or any(power.secret for power in self.powers)
        if not secretive or (player is not None and player == self.owner):
            return self.shown()
        return replace(
            self.shown(),
            items=tuple(item for item in self.items if not item.secret),
            conditions=tuple(each for each in self.conditions if not each.secret),
            powers=tuple(power for power in self.powers if not power.secret),
        )

    def has(self, condition: Condition) -> bool:
        return any(same_thing(held.name, condition.name) for held in self.conditions)

    def given(self, condition: Condition) -> "Combatant":
        """With this condition, in place of any other of its name."""
        others = (held for held in self.conditions if not same_thing(held.name, condition.name))
        return replace(self, conditions=(*others, condition))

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
            condition.validate()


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
