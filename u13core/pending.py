"""What can be open at a table: 13s, Bad Things, requests for a check, absences and loans."""

from dataclasses import dataclass, replace
from enum import StrEnum

from u13core.bounds import MAX_LABEL, MAX_LEVEL, MAX_NAME, MAX_PARTY, MAX_SAY
from u13core.checks import Check
from u13core.combatant import Combatant, Weapon
from u13core.damage import DamageKind
from u13core.dice import Roll
from u13core.encounter import DeclaredAttack
from u13core.errors import RuleError, within
from u13core.ids import CombatantId, Serial, UserId
from u13core.meter import Wound


class Purpose(StrEnum):
    """What a check is for."""

    ATTACK = "attack"
    DEFENSE = "defense"
    SKILL = "skill"
    FIRST_AID = "first aid"
    REST = "rest"

    @property
    def in_combat(self) -> bool:
        return self in (Purpose.ATTACK, Purpose.DEFENSE)


@dataclass(frozen=True, slots=True)
class Who:
    """Someone as the log remembers them. `id` is 0 for a player who rolled without a character."""

    id: CombatantId
    name: str
    owner: UserId | None = None
    hidden: bool = False

    @classmethod
    def of(cls, combatant: Combatant) -> "Who":
        return cls(combatant.id, combatant.name, combatant.owner, combatant.hidden)


@dataclass(frozen=True, slots=True)
class OpenThirteen:
    """An unanswered 13, with all that is needed to finish the roll.

    `other` is the target, the attacker or the patient. `wounds` are those still to be healed, the one in question
    first. `wounds_done` counts those that were rolled for before it, and `wounds_before` are the patient's wounds as
    the first aid or rest began. `resume` says that the defender's other attacks are rolled once this is answered.
    """

    id: Serial
    purpose: Purpose
    who: Who
    check: Check
    other: CombatantId | None = None
    weapon: Weapon | None = None
    damage_dice: tuple[int, ...] = ()
    round: int = 0
    wounds: tuple[Wound, ...] = ()
    resume: bool = False
    secret: bool = False
    ask: Serial | None = None
    wounds_done: int = 0
    wounds_before: tuple[Wound, ...] = ()


@dataclass(frozen=True, slots=True)
class BadThing:
    """An accepted Bad Thing, yet to be named unless the autopilot has `drawn` a condition or a trouble for it."""

    id: Serial
    who: Who
    purpose: Purpose
    owed: bool = False
    secret: bool = False
    drawn: str = ""


@dataclass(frozen=True, slots=True)
class Asked:
    """One character's part in an Ask. `passed` is None until they have rolled and answered any 13."""

    who: Who
    rolled: bool = False
    roll: Roll | None = None
    passed: bool | None = None
    excused: bool = False


@dataclass(frozen=True, slots=True)
class Ask:
    """The GM's request for a check, whose failure deals `damage`."""

    id: Serial
    skill: str
    asked: tuple[Asked, ...]
    difficulty: int = 0
    against: Who | None = None
    against_skill: str = ""
    damage: DamageKind | None = None
    secret: bool = False
    say: str = ""
    by: UserId | None = None  # whose words those are
    ended: bool = False  # the last few are kept, for their cards
    stranger: str = ""  # an opponent from the bestiary, whose secret level is the difficulty

    @property
    def pending(self) -> list[Who]:
        return [each.who for each in self.asked if not (each.rolled or each.excused)]

    def shown(self) -> "Ask":
        """Without the results of a secret one, or the skill of an opponent who is hidden or has gone."""
        asked = tuple(replace(each, roll=None, passed=None) for each in self.asked) if self.secret else self.asked
        in_the_open = self.against and not self.against.hidden
        difficulty = 0 if self.stranger else self.difficulty
        return replace(
            self, asked=asked, difficulty=difficulty, against_skill=self.against_skill if in_the_open else ""
        )

    def validate(self) -> None:
        within("label", len(self.skill), 1, MAX_LABEL, self.skill[:MAX_LABEL])
        within("label", len(self.against_skill), 0, MAX_LABEL, self.against_skill[:MAX_LABEL])
        within("difficulty", self.difficulty, -MAX_LEVEL, MAX_LEVEL)
        within("asked", len(self.asked), 0, MAX_PARTY)
        within("name", len(self.stranger), 0, MAX_NAME)
        within("say", len(self.say), 0, MAX_SAY)


@dataclass(frozen=True, slots=True)
class Away:
    """An absent player is skipped, or has defenses rolled for them. `accept` is their answer to any 13."""

    user: UserId
    defend: bool = False
    accept: bool | None = False


class Fate(StrEnum):
    """Why a question, an attack or a Bad Thing is no longer open."""

    ANSWERED = "answered"
    GONE = "gone"
    ROUND_ENDED = "round ended"
    ENCOUNTER_ENDED = "encounter ended"


def concerned(open_thirteens: tuple[OpenThirteen, ...], bad_things: tuple[BadThing, ...]) -> frozenset[int]:
    """The ids of the players' characters whom these are about."""
    ids = [id_ for q in open_thirteens for id_ in (q.who.id, q.other or 0)] + [thing.who.id for thing in bad_things]
    return frozenset(id_ for id_ in ids if id_ > 0)


class Blocked(RuleError):
    """Someone must answer their 13 before doing anything else."""

    def __init__(self, thirteen: OpenThirteen) -> None:
        super().__init__("thirteen-first", who=thirteen.who)
        self.thirteen = thirteen


@dataclass(frozen=True, slots=True)
class Absentee:
    """A character who has gone on to another table, with what awaited them here and the round that they left in."""

    id: CombatantId
    open_thirteens: tuple[OpenThirteen, ...] = ()
    bad_things: tuple[BadThing, ...] = ()
    attacks: tuple[DeclaredAttack, ...] = ()
    encounter_id: Serial = 0
    round_id: Serial = 0


@dataclass(frozen=True, slots=True)
class Loan:
    """Another player plays this character or ally, until the session ends."""

    combatant: CombatantId
    user: UserId


@dataclass(frozen=True, slots=True)
class Visit:
    """Of a campaign's tables, the one with the highest `number` for a character knows what they owe now."""

    character: CombatantId
    number: int
