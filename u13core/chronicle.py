"""The story of a campaign in brief: the moments of a session, picked from its events by rule."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal, TypeVar

from u13core.belongings import Find
from u13core.bounds import MAX_NARRATION
from u13core.checks import FAVORED
from u13core.combatant import Side
from u13core.errors import within
from u13core.events import Checked, Ended, Event, Note, Noted, OpenEvent, Said
from u13core.ids import UserId
from u13core.meter import Look
from u13core.moves.loot import LootOffered
from u13core.names import stem
from u13core.pending import BadThing, Purpose, Who

T = TypeVar("T")

MOST_STORY = 3
MOST_FIGHTS = 6
MOST_ADDED = 5
MAX_LINE = 200


class Kind(StrEnum):
    NARRATION = "narration"
    SPEECH = "speech"
    WON = "won"
    LOST = "lost"
    BROKEN_OFF = "broken off"
    LOOT = "loot"
    FELL = "fell"
    DIED = "died"
    RETIRED = "retired"
    OWED = "owed"
    LUCKIEST_ATTACK = "luckiest attack"
    LUCKIEST_DEFENSE = "luckiest defense"
    LUCKIEST_CHECK = "luckiest check"
    MOST_FELLED = "most felled"
    ADDED = "added"
    SESSION_BEGAN = "session began"
    SESSION_ENDED = "session ended"


@dataclass(frozen=True, slots=True)
class Person:
    """A name, with the player whose data it is."""

    name: str
    player: UserId | None = None

    @classmethod
    def of(cls, who: Who) -> "Person":
        return cls(who.name, who.owner)


@dataclass(frozen=True, slots=True)
class Moment:
    """One line of the story. It holds no dice and no ids, so it means the same at any table. `by` wrote the `text`."""

    kind: Kind
    people: tuple[Person, ...] = ()
    text: str = ""
    number: int = 0
    by: UserId | None = None

    def validate(self) -> None:
        within("say", len(self.text), 0, MAX_NARRATION)


@dataclass(frozen=True)
class Remembered(OpenEvent):
    """A line that the GM added to a recap, or a moment that came with an imported campaign."""

    moment: Moment
    type: Literal["remembered"] = "remembered"


@dataclass(frozen=True)
class SessionMarked(OpenEvent):
    """A session began or ended. `reached` has the last entry of each of the campaign's logs at that time.

    `recap` is the session that ended, or the one before the session that began.
    """

    ended: bool
    number: int
    title: str = ""
    recap: tuple[Moment, ...] = ()
    reached: Mapping[int, int] = field(default_factory=dict)
    type: Literal["session"] = "session"


class Topic(StrEnum):
    """Why a log entry matters to the story. It is stored beside the entry, so that the rest need not be read."""

    SESSION = "session"
    STORY = "story"
    LUCK = "luck"


_FAREWELLS = {Note.DIED: Kind.DIED, Note.RETIRED: Kind.RETIRED}
_LUCK = {Purpose.ATTACK: Kind.LUCKIEST_ATTACK, Purpose.DEFENSE: Kind.LUCKIEST_DEFENSE}
_FIGHTS = {Side.PARTY: Kind.WON, Side.FOES: Kind.LOST, None: Kind.BROKEN_OFF}


def topic(events: Sequence[Event]) -> Topic | None:
    if any(isinstance(event, SessionMarked) for event in events):
        return Topic.SESSION
    if any(moment(event) or takes_back(event) for event in events):
        return Topic.STORY
    return Topic.LUCK if any(map(_is_lucky, events)) else None


def moment(event: Event) -> Moment | None:
    """What the story keeps of an event, if anything."""
    match event:
        case Remembered():
            return event.moment
        case Said(narrated=True):
            return Moment(Kind.NARRATION, text=event.text, by=event.who.owner)
        case Said():
            writer = event.written_by or (event.typed_by or event.who).owner
            return Moment(Kind.SPEECH, (Person.of(event.who),), event.text, by=writer)
        case Ended():
            foes = dict.fromkeys(Person(stem(each.who.name)) for each in event.standings if each.side is Side.FOES)
            return Moment(_FIGHTS[event.victor], tuple(foes), event.name, event.rounds)
        case LootOffered(finds=finds) if finds:
            return Moment(Kind.LOOT, tuple(map(_listed, finds)))
        case Noted(who=Who() as who) if event.note in _FAREWELLS:
            return Moment(_FAREWELLS[event.note], (Person.of(who),))
    return None


def recap(events: Sequence[Event], owed: Iterable[BadThing]) -> tuple[Moment, ...]:
    """A session in about one phone screen. The events must be those that anyone may see, oldest first."""
    moments = [each for event in events if (each := moment(event))]
    narrated = [place for place, each in enumerate(moments) if each.kind is Kind.NARRATION]
    spoken = [place for place, each in enumerate(moments) if each.kind is Kind.SPEECH]
    story = _spread(narrated, MOST_STORY)
    story += _spread(spoken, MOST_STORY - len(story))
    fights = [place for place, each in enumerate(moments) if each.kind in _FIGHTS.values()][-MOST_FIGHTS:]

    standings = [each for event in events if isinstance(event, Ended) for each in event.standings]
    party = [each for each in standings if each.side is Side.PARTY]
    farewells = _farewells(events)
    lists = {kind: [person for person, how in farewells.items() if how is kind] for kind in _FAREWELLS.values()}
    lists[Kind.LOOT] = _loot(events)
    lists[Kind.FELL] = [
        p for each in party if each.look is Look.OUT and (p := Person.of(each.who)) not in lists[Kind.DIED]
    ]
    lists[Kind.OWED] = [Person.of(thing.who) for thing in owed if not thing.secret]
    summed_up = (Kind.LOOT, Kind.FELL, Kind.DIED, Kind.RETIRED, Kind.OWED)
    return (
        *(moments[place] for place in sorted(story + fights)),
        *(Moment(kind, tuple(dict.fromkeys(lists[kind]))[:50]) for kind in summed_up if lists[kind]),
        *_highlights(events),
        *[each for each in moments if each.kind is Kind.ADDED][-MOST_ADDED:],
    )


def takes_back(event: Event) -> bool:
    """Loot that is left behind, or a return from the dead."""
    return (isinstance(event, LootOffered) and bool(event.left)) or (
        isinstance(event, Noted) and event.note is Note.RETURNED
    )


def still_true(told: Moment, later: Sequence[Event]) -> Moment | None:
    """A moment without what later events of its session take back, which a file has no moments for."""
    left = {_listed(find) for event in later if isinstance(event, LootOffered) for find in event.left}
    back = {Person.of(e.who) for e in later if isinstance(e, Noted) and e.note is Note.RETURNED and e.who}
    undone = left if told.kind is Kind.LOOT else back if told.kind in _FAREWELLS.values() else set()
    people = tuple(person for person in told.people if person not in undone)
    return replace(told, people=people) if people or not told.people else None


def _farewells(events: Sequence[Event]) -> dict[Person, Kind]:
    """Those who died or retired, and have not come back."""
    gone: dict[Person, Kind] = {}
    for event in events:
        if (told := moment(event)) and told.kind in _FAREWELLS.values():
            gone |= dict.fromkeys(told.people, told.kind)
        elif isinstance(event, Noted) and event.note is Note.RETURNED and event.who:
            gone.pop(Person.of(event.who), None)
    return gone


def _loot(events: Sequence[Event]) -> list[Person]:
    """All that was offered and not left behind. What came with an imported campaign is counted already."""
    counts: Counter[str] = Counter()
    imported: list[Person] = []
    for event in events:
        if isinstance(event, LootOffered):
            for find in event.finds:
                counts[find.name] += find.count
            for find in event.left:
                counts[find.name] = max(0, counts[find.name] - find.count)
        elif isinstance(event, Remembered) and event.moment.kind is Kind.LOOT:
            imported += event.moment.people
    return [*imported, *(_listed(Find(name, count)) for name, count in counts.items() if count)]


def _highlights(events: Sequence[Event]) -> Iterator[Moment]:
    lucky = [event for event in events if isinstance(event, Checked) and _is_lucky(event)]
    if best := max(lucky, key=lambda event: event.check.total, default=None):
        about = best.other.name if best.other and best.purpose.in_combat else best.check.terms.skill
        kind = _LUCK.get(best.purpose, Kind.LUCKIEST_CHECK) if best.other else Kind.LUCKIEST_CHECK
        yield Moment(kind, (Person.of(best.who),), about)
    felled: Counter[Person] = Counter()
    for standing in (each for event in events if isinstance(event, Ended) for each in event.standings):
        felled[Person.of(standing.who)] += standing.tally.felled if standing.side is Side.PARTY else 0
    for person, count in felled.most_common(1):
        if count > 1:
            yield Moment(Kind.MOST_FELLED, (person,), number=count)


def _is_lucky(event: Event) -> bool:
    return isinstance(event, Checked) and event.check.total >= FAVORED and not event.check.roll.by_hand


def _listed(find: Find) -> Person:
    return Person(f"{find.name} ×{find.count}" if find.count > 1 else find.name)


def _spread(places: Sequence[T], most: int) -> list[T]:
    """The last, the first, and others evenly between."""
    if len(places) <= most:
        return list(places)
    if most < 2:
        return list(places[len(places) - most :])
    return [places[round(nth * (len(places) - 1) / (most - 1))] for nth in range(most)]
