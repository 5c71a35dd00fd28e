"""A person is found in a kind of value that nothing was written for."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.storage import traces
from u13core.ids import CombatantId, UserId
from u13core.pending import Who

ANN, BOB = Who(1, "Hero", 100), Who(2, "Jalice", 200)


@dataclass(frozen=True)
class Wager:
    by: Who
    backers: tuple[Who, ...] = ()
    on: CombatantId | None = None


@dataclass(frozen=True)
class Tavern:
    wagers: tuple[Wager, ...] = ()
    favorite: Wager | None = None
    tabs: Mapping[UserId, int] = field(default_factory=dict)
    barred: frozenset[UserId] = frozenset()
    keeper: UserId = 0
    coins: int = 100  # a number that only looks like an id


TAVERN = Tavern(
    (Wager(ANN, (BOB,)), Wager(BOB, (ANN, BOB), on=1), Wager(BOB)),
    Wager(ANN),
    {100: 5, 200: 100},
    frozenset({100}),
    100,
)


def test_the_innermost_items_that_hold_a_person_are_dropped():
    left = traces.without_person(TAVERN, 100)
    assert left == Tavern((Wager(BOB, (BOB,), on=1), Wager(BOB)), tabs={200: 100})
    assert traces.without_characters(left, {1}) == replace(left, wagers=(Wager(BOB, (BOB,)), Wager(BOB)))
    assert traces.without_person(TAVERN, 300) == TAVERN


def test_a_persons_items_and_characters_are_found():
    theirs = {
        "wagers": list(TAVERN.wagers[:2]),
        "favorite": Wager(ANN),
        "tabs": {100: 5},
        "barred": [100],
        "keeper": 100,
    }
    assert traces.of_person(TAVERN, 100) == theirs
    assert traces.characters_of(TAVERN, 100) == {1}
