"""What happened, as values. Cards and the log are both written from these, so their fields are a stored format."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal

from u13core.checks import Check
from u13core.combatant import Combatant, Side, Status, Weapon
from u13core.condition import Condition
from u13core.damage import Blow, DamageKind
from u13core.dice import Roll
from u13core.encounter import Tally
from u13core.house_rules import HouseRules
from u13core.ids import UserId
from u13core.meter import Look, Meter, Wound
from u13core.notation import Rolled
from u13core.pending import Away, BadThing, Purpose, Who


@dataclass(frozen=True)
class Event(ABC):
    """Each kind has a `type` of its own, under which it is stored. One that `follows` is told with the one before."""

    follows: bool = field(default=False, kw_only=True)
    gm_only: bool = field(default=False, kw_only=True)

    @abstractmethod
    def public(self) -> "Event | None":
        """What players may learn of it: itself, less a hidden foe's secrets, or nothing."""

    @property
    def in_on_it(self) -> tuple[int | None, ...]:
        """The players who see all of it, since it is a secret of their own character's."""
        return ()


class OpenEvent(Event):
    """An event that holds nothing of a hidden foe's but its name."""

    def public(self) -> Event:
        return self


@dataclass(frozen=True)
class Checked(Event):
    """A check was rolled, or its 13 was answered. `thirteen` is its id while the 13 is open."""

    who: Who
    purpose: Purpose
    check: Check
    other: Who | None = None
    weapon: Weapon | None = None
    wound: Wound | None = None
    thirteen: int | None = None
    answer: bool = False  # the dice were shown before, and this is the answer
    away: bool = False  # done for an absent player
    extra: bool = False
    favoring: str = ""
    type: Literal["checked"] = "checked"

    def public(self) -> Event | None:
        if not (self.other and self.other.hidden):
            return self
        return replace(self, check=self.check.veiled(), weapon=self.weapon if self.purpose is Purpose.ATTACK else None)


@dataclass(frozen=True)
class Hurt(Event):
    """A hit or a hazard met a meter. `weapon` is None for a hazard, and where it is `by` a hidden foe's secret."""

    who: Who
    kind: DamageKind
    blow: Blow
    by: Who | None = None
    weapon: Weapon | None = None
    critical: bool = False
    ignore_armor: bool = False
    amount: int | None = None
    reason: str = ""
    favored: bool = False  # the attacker gets the spot that they favor
    type: Literal["hurt"] = "hurt"

    @property
    def roll(self) -> Roll | None:
        return self.blow.roll

    @property
    def look(self) -> Look:
        return self.blow.meter.look

    def public(self) -> Event | None:
        if self.who.hidden:
            return HiddenHurt(self.who, self.look, self.roll, self.reason, self.favored, follows=self.follows)
        return replace(self, weapon=None) if self.by and self.by.hidden else self


@dataclass(frozen=True)
class HiddenHurt(OpenEvent):
    """All that players learn when a hidden foe's meter changes: their own dice, and how it looks."""

    who: Who
    look: Look
    roll: Roll | None = None
    reason: str = ""
    favored: bool = False
    healed: bool = False
    type: Literal["hidden hurt"] = "hidden hurt"


@dataclass(frozen=True)
class Healed(OpenEvent):
    """One wound was lowered. `after` is None if it is gone."""

    who: Who
    before: Wound
    after: Wound | None
    type: Literal["healed"] = "healed"


class Cause(StrEnum):
    FIRST_AID = "first aid"
    REST = "rest"
    REGENERATION = "regeneration"
    CORRECTION = "correction"
    GEAR = "gear"
    HEALING = "healing"


@dataclass(frozen=True)
class MeterChanged(Event):
    """`spent` is minutes of first aid or days of rest.

    `before` and `spent` count from the start, also where a 13 has interrupted. One that is `unfinished` waits for a 13.
    """

    who: Who
    cause: Cause
    before: Meter
    after: Meter
    spent: int = 0
    unfinished: bool = False
    type: Literal["meter"] = "meter"

    def public(self) -> Event | None:
        if not self.who.hidden:
            return self
        healed = self.cause is Cause.HEALING
        return (
            HiddenHurt(self.who, self.after.look, healed=healed) if healed or self.cause is Cause.CORRECTION else None
        )


@dataclass(frozen=True)
class Declared(Event):
    id: int
    who: Who
    target: Who
    weapon: Weapon | None
    type: Literal["declared"] = "declared"

    def public(self) -> Event | None:
        return replace(self, weapon=None) if self.who.hidden else self


@dataclass(frozen=True)
class RoundBegan(OpenEvent):
    round: int
    dropped: int = 0  # attacks that nobody had defended against
    type: Literal["round"] = "round"


@dataclass(frozen=True)
class Accepted(OpenEvent):
    bad_thing: BadThing
    type: Literal["accepted"] = "accepted"


@dataclass(frozen=True)
class Afflicted(Event):
    """Only a secret condition has `ended` here. The end of any other is a Note."""

    who: Who
    condition: Condition
    ended: bool = False
    type: Literal["condition"] = "condition"

    @property
    def in_on_it(self) -> tuple[int | None, ...]:
        return (self.who.owner,)

    def public(self) -> Event | None:
        return None if self.condition.secret else self


class Note(StrEnum):
    BEGAN = "began"
    JOINED = "joined"
    LEFT = "left"
    FOE_ARRIVED = "foe arrived"
    ALLY_ARRIVED = "ally arrived"
    REMOVED = "removed"
    DELETED = "deleted"
    STATUS = "status"
    EDITED = "edited"
    ELSEWHERE = "elsewhere"
    DROPPED = "dropped"
    TOOK = "took"
    CONDITION_ENDED = "condition ended"
    EXTRA_ATTACK = "extra attack"
    PAIRED = "paired"
    HELD = "held"
    NAMED = "named"
    OWED = "owed"
    WAIVED = "waived"
    LOST = "lost"
    TROUBLE = "trouble"
    LAPSED = "lapsed"
    UNOPPOSED = "unopposed"
    THWARTED = "thwarted"
    IMPORTED = "imported"
    ERASED = "erased"
    SKIPPED = "skipped"
    FLED = "fled"
    ROLLED_UNSEEN = "rolled unseen"
    CHANGED_SIDES = "changed sides"
    DIED = "died"
    RETIRED = "retired"
    RETURNED = "returned"
    POWERS_RESTORED = "powers restored"


NAMINGS = (Note.NAMED, Note.LOST, Note.TROUBLE)
_PLAIN_TO_SEE = (Note.STATUS, Note.CONDITION_ENDED, Note.CHANGED_SIDES)
"""The notes whose detail is no secret, even of a hidden foe."""


@dataclass(frozen=True)
class Noted(Event):
    """Something that one line tells. `detail` is a user's own text, a name or a key, but never a character's name."""

    note: Note
    who: Who | None = None
    detail: str = ""
    type: Literal["noted"] = "noted"

    def public(self) -> Event | None:
        return replace(self, detail="") if self.who and self.who.hidden and self.note not in _PLAIN_TO_SEE else self


@dataclass(frozen=True)
class SheetChanged(Event):
    """`note` is EDITED, ELSEWHERE or IMPORTED. A side is None where there was no such character, or it is a secret."""

    note: Note
    who: Who
    before: Combatant | None
    after: Combatant | None
    type: Literal["sheet"] = "sheet"

    def public(self) -> Event | None:
        before, after = (
            each.seen_by(None) if each and not self.who.hidden else None for each in (self.before, self.after)
        )
        only_secrets_changed = before and before == after and self.before != self.after
        return None if only_secrets_changed else replace(self, before=before, after=after)


@dataclass(frozen=True)
class Standing:
    """How one combatant came out of a fight. `meter` is None where it is a secret."""

    who: Who
    side: Side
    status: Status
    look: Look
    meter: Meter | None
    tally: Tally


@dataclass(frozen=True)
class Ended(Event):
    id: int
    name: str
    rounds: int
    victor: Side | None
    standings: tuple[Standing, ...]
    type: Literal["ended"] = "ended"

    def public(self) -> Event | None:
        return replace(self, standings=tuple(replace(s, meter=None) if s.who.hidden else s for s in self.standings))


@dataclass(frozen=True)
class AwaySet(OpenEvent):
    """`away` is None when the player is back."""

    who: Who
    away: Away | None
    type: Literal["away"] = "away"


@dataclass(frozen=True)
class Lent(OpenEvent):
    """`to` is None when the loan is over."""

    who: Who
    to: Who | None = None
    type: Literal["lent"] = "lent"


@dataclass(frozen=True)
class RulesSet(OpenEvent):
    """`changed` names the fields of `rules` that are new. Entries from before it was stored have none."""

    rules: HouseRules
    changed: tuple[str, ...] = ()
    type: Literal["rules"] = "rules"


class Handover(StrEnum):
    HANDED = "handed"
    ADDED = "added"
    REMOVED = "removed"
    CLAIMED = "claimed"


@dataclass(frozen=True)
class GmChanged(OpenEvent):
    who: Who
    how: Handover
    type: Literal["gm"] = "gm"


@dataclass(frozen=True)
class Said(OpenEvent):
    """Story: someone's words, or the GM's narration. Where `who` is no combatant, it has the id of whoever typed it.

    `typed_by` is set for words that are a whole action, and not part of one.
    """

    who: Who
    text: str
    narrated: bool = False
    typed_by: Who | None = None
    portrait: str = ""
    has_picture: bool = False
    written_by: UserId | None = None  # of words that go with an action, if that is not the character's own player
    type: Literal["said"] = "said"


@dataclass(frozen=True)
class FreeRoll(OpenEvent):
    who: Who
    text: str
    rolled: Rolled
    comment: str = ""
    type: Literal["roll"] = "roll"


class Verb(StrEnum):
    UNDID = "undid"
    REDID = "redid"
    REVEALED = "revealed"


@dataclass(frozen=True)
class Revisited(OpenEvent):
    """Something was done about an earlier entry of the log."""

    verb: Verb
    entry: int
    type: Literal["revisited"] = "revisited"
