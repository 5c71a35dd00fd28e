"""A table: its party, the GM's foes and allies, the fight in progress and whatever awaits an answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from u13core import tactics
from u13core.bounds import MAX_LABEL, MAX_LEVEL
from u13core.checks import Check
from u13core.combatant import Combatant, Side, Status, Weapon
from u13core.condition import HELP
from u13core.damage import DamageKind
from u13core.dice import Roll
from u13core.encounter import DeclaredAttack, Encounter, Phase, Role
from u13core.errors import RuleError, within
from u13core.house_rules import HouseRules
from u13core.ids import CombatantId, Serial, UserId
from u13core.meter import Wound

MAX_COMBATANTS = 50
MAX_PARTY = 24
MAX_SAY = 300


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

    @property
    def pending(self) -> list[Who]:
        return [each.who for each in self.asked if not (each.rolled or each.excused)]

    def shown(self) -> "Ask":
        """Without the results of a secret one, or the skill of an opponent who is hidden or has gone."""
        asked = tuple(replace(each, roll=None, passed=None) for each in self.asked) if self.secret else self.asked
        in_the_open = self.against and not self.against.hidden
        return replace(self, asked=asked, against_skill=self.against_skill if in_the_open else "")

    def validate(self) -> None:
        within("label", len(self.skill), 1, MAX_LABEL, self.skill[:MAX_LABEL])
        within("label", len(self.against_skill), 0, MAX_LABEL, self.against_skill[:MAX_LABEL])
        within("difficulty", self.difficulty, -MAX_LEVEL, MAX_LEVEL)
        within("asked", len(self.asked), 0, MAX_PARTY)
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


@dataclass(frozen=True)
class Table:
    """`characters` are all that a move may touch, and `party` are the ids of those who are here.

    Every id that the table gives out comes from `next_id`, which an undo must not turn back.
    """

    characters: tuple[Combatant, ...] = ()
    party: tuple[CombatantId, ...] = ()
    npcs: tuple[Combatant, ...] = ()
    encounter: Encounter | None = None
    open_thirteens: tuple[OpenThirteen, ...] = ()
    bad_things: tuple[BadThing, ...] = ()
    away: tuple[Away, ...] = ()
    rules: HouseRules = HouseRules()  # noqa: RUF009
    closed: tuple[tuple[int, Fate], ...] = ()
    next_id: int = 1
    asks: tuple[Ask, ...] = ()
    drawn: tuple[BadThing, ...] = ()  # the last few, which the GM can still change
    elsewhere: tuple[Absentee, ...] = ()
    reserve: tuple[Combatant, ...] = ()  # allies who have left, and may join again

    @cached_property
    def by_id(self) -> dict[int, Combatant]:
        return {combatant.id: combatant for combatant in (*self.characters, *self.npcs)}

    @cached_property
    def present(self) -> tuple[Combatant, ...]:
        """The party in the order it joined, then allies and foes in the order they arrived."""
        return (*(self.by_id[id_] for id_ in self.party if id_ in self.by_id), *self.npcs)

    @property
    def attacks(self) -> tuple[DeclaredAttack, ...]:
        return self.encounter.attacks if self.encounter else ()

    @property
    def fight(self) -> Encounter:
        if self.encounter is None:
            raise RuleError("no-encounter")
        return self.encounter

    @property
    def character_ids(self) -> frozenset[int]:
        """Every character that this table refers to."""
        return concerned(self.open_thirteens, self.bad_things).union(self.party, (each.id for each in self.elsewhere))

    def get(self, combatant_id: int) -> Combatant:
        if combatant_id not in self.by_id:
            raise RuleError("no-longer-here")
        return self.by_id[combatant_id]

    def is_present(self, combatant_id: int) -> bool:
        return combatant_id in self.by_id and (combatant_id < 0 or combatant_id in self.party)

    def side(self, side: Side) -> list[Combatant]:
        return [combatant for combatant in self.present if combatant.side is side]

    def standing(self, side: Side) -> list[Combatant]:
        return [combatant for combatant in self.standing_by_id.values() if combatant.side is side]

    @cached_property
    def standing_by_id(self) -> dict[int, Combatant]:
        return {combatant.id: combatant for combatant in self.present if self.in_this_fight(combatant).standing}

    def in_this_fight(self, combatant: Combatant) -> Combatant:
        """With the status that it has here. A character's own never changes, since it goes on to other tables."""
        status = self.encounter.role(combatant.id).status if self.encounter else Status.ACTIVE
        return combatant if status is Status.ACTIVE else replace(combatant, status=status)

    def helped(self, combatant: Combatant) -> Combatant:
        """As it would roll its next check."""
        if self.encounter and self.encounter.role(combatant.id).helped:
            return replace(combatant, conditions=(*combatant.conditions, HELP))
        return combatant

    def absence(self, owner: int | None) -> Away | None:
        return self._away_by_user.get(owner) if self.away else None

    @cached_property
    def _away_by_user(self) -> dict[int | None, Away]:
        return {away.user: away for away in self.away}

    def skipped(self, combatant: Combatant) -> bool:
        away = self.absence(combatant.owner)
        return away is not None and not away.defend

    def thirteen_for(self, who: Who | Combatant) -> OpenThirteen | None:
        return next((q for q in self.open_thirteens if (q.who.id, q.who.owner) == (who.id, who.owner)), None)

    def attacks_on(self, combatant_id: int) -> list[DeclaredAttack]:
        return [attack for attack in self.attacks if attack.target == combatant_id]

    def declared(self, attacker_id: int, target_id: int, weapon: Weapon | None = None) -> DeclaredAttack | None:
        """Of several, the one with that weapon or else the first."""
        attacks = [attack for attack in self.attacks_on(target_id) if attack.attacker == attacker_id]
        return min(attacks, key=lambda attack: attack.weapon != weapon, default=None)

    def yet_to_attack(self, side: Side) -> list[Combatant]:
        """Those whose turn the round is waiting for."""
        return [combatant for combatant in self._yet_to_attack if combatant.side is side]

    @cached_property
    def _yet_to_attack(self) -> list[Combatant]:
        active = (c for c in self.standing_by_id.values() if self.in_this_fight(c).status is Status.ACTIVE)
        return [c for c in active if not (self.fight.role(c.id).acted or c.loses_turn or self.absence(c.owner))]

    def weapon_of(self, combatant: Combatant) -> Weapon:
        return tactics.weapon(combatant, self.encounter.role(combatant.id) if self.encounter else Role())

    def turns(self, attackers: Sequence[Combatant]) -> list[tactics.Turn]:
        """What these, who are all of one side, will do unless they are told otherwise."""
        if not attackers:
            return []
        side, targets = self.standing(attackers[0].side), self.targets_for(attackers[0])
        return tactics.choose(attackers, side, targets, self.fight.roles)

    def turn_against(self, attacker: Combatant, target: Combatant) -> tactics.Turn:
        role = self.encounter.role(attacker.id) if self.encounter else Role()
        return tactics.Turn(attacker, target, self.targets_for(attacker), role, self.standing(attacker.side))

    def target_of(self, combatant: Combatant) -> Combatant | None:
        """The last target if it still stands, or else the only candidate. None if that is unclear.

        A blow at a teammate is not repeated unasked while a foe is standing.
        """
        last = self.by_id.get(self.fight.role(combatant.id).target or 0)
        candidates = self.targets_for(combatant)
        if last and (
            last in candidates or (not candidates and last in self.standing(Side.PARTY) and not self.skipped(last))
        ):
            return last
        return candidates[0] if len(candidates) == 1 else None

    def targets_for(self, combatant: Combatant) -> list[Combatant]:
        opposite = Side.FOES if combatant.side is Side.PARTY and not self.duel else Side.PARTY
        return [other for other in self.standing(opposite) if other.id != combatant.id and not self.skipped(other)]

    @cached_property
    def duel(self) -> bool:
        """There are no foes, and the party has come to blows."""
        if self.encounter is None or self.side(Side.FOES):
            return False
        party = {member.id for member in self.side(Side.PARTY)}
        return any(self.encounter.role(member).target in party for member in party)

    @cached_property
    def contested(self) -> bool:
        """Whether those who are standing have someone to fight."""
        return len(self.standing(Side.PARTY)) > 1 if self.duel else all(self.standing(side) for side in Side)

    @cached_property
    def decided(self) -> bool:
        """There was someone to fight, and now there is not."""
        return (self.duel or all(self.side(side) for side in Side)) and not self.contested

    @cached_property
    def phase(self) -> Phase:
        if self.decided:
            return Phase.DECIDED
        if self.fight.first is None:
            return Phase.OPENING
        if self.attacks or any(
            q.purpose is Purpose.DEFENSE and q.round == self.fight.round for q in self.open_thirteens
        ):
            return Phase.DEFENSE
        if self.fight.first is Side.PARTY:
            return Phase.ATTACK if self.yet_to_attack(Side.PARTY) else Phase.DEFENSE
        return Phase.DEFENSE if self.yet_to_attack(Side.FOES) else Phase.ATTACK

    @property
    def round_complete(self) -> bool:
        """Whether the round ends by itself. A secret 13 does not hold it up, or the wait would give it away."""
        return (
            self.encounter is not None
            and not self.attacks
            and not any(self.is_present(q.who.id) and not q.secret for q in self.open_thirteens)
            and (
                any(role.acted for role in self.encounter.roles.values())
                or any(each.loses_turn for each in self.standing_by_id.values())
            )
            and self.contested
            and not any(self.yet_to_attack(side) for side in Side)
        )
