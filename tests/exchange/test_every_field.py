"""Whatever a table or a bestiary can hold comes back from its file.

Each field is given other values than its default, until one makes a file that is accepted and reads back the same.
A field that takes only special values needs an example among those that `examples` begins with.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass, replace
from enum import Enum
from functools import cache
from itertools import islice, product
from typing import get_type_hints

import pytest

from bot.exchange import layout, read_file, renumbered, write_bestiary, write_table
from bot.exchange.layout import keys_of
from tests.exchange.tables import GUEST, HERO, JALICE, SCORPION, Thirteens, ambush, evening, played
from u13core.combatant import Beast, Weapon
from u13core.condition import Condition
from u13core.errors import RuleError
from u13core.ids import Id
from u13core.moves import recovering, rounds, seating, thirteens
from u13core.pending import Absentee, Who
from u13core.plans import Group, Plan
from u13core.power import Power, Targets
from u13core.table import Table
from u13core.visibility import view

# These mean nothing at another table, and a table holds no answered check. The stash has no attacks.
STAYS_BEHIND = {"Sheet.attacks", "Table.closed", "Table.elsewhere", "Item.aliases", "Check.accepted"}
STAYS_BEHIND |= {f"Absentee.{field.name}" for field in fields(Absentee)}
STAYS_BEHIND |= {"Table.visits", "Visit.character", "Visit.number"}


def in_order(table):
    return renumbered(table, {character.id: character.id for character in table.characters}, 100)


def through_a_file(value):
    if isinstance(value, Table):
        return in_order(read_file(write_table(view(value, gm=True)), "table.json").table)
    if isinstance(value, Plan):
        return read_file(write_bestiary([], [value]), "bestiary.json").plans[0]
    return read_file(write_bestiary([value]), "bestiary.json").beasts[0]


def examples():
    between_fights = played(
        ambush(),
        lambda play: seating.leave(play, seating.add(play, Beast("Guide", ally=True))[0].id),
        rounds.end,
        lambda play: thirteens.check(play, GUEST, "Climb", dice=(6, 7)),
        lambda play: recovering.first_aid(play, JALICE.id, JALICE.id),
        dice=Thirteens(),
    )
    tables = [ambush(), evening(), between_fights]
    mender = replace(SCORPION, powers=(Power("Salve", Targets.FRIEND, heal=1),))
    return [through_a_file(each) for each in (*tables, SCORPION, mender, Plan("Den", (Group(SCORPION),)))]


@cache
def shapes(kind):
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: layout.shape_of(hints[field.name]) for field in fields(kind)}


def reachable(kind, found):
    if is_dataclass(kind) and kind not in found:
        found.add(kind)
        for shape in shapes(kind).values():
            for part in flattened(shape):
                reachable(part.kind, found)
    return found


def flattened(shape):
    return [shape, *(inner for part in shape.parts for inner in flattened(part))]


def candidates(shape):
    """Some values of this type."""
    if shape.id:
        return {Id.USER: [HERO.owner], Id.COMBATANT: [1, 2, -100], Id.SERIAL: [900]}[shape.id]
    if shape.kind is Who:
        return [Who.of(replace(HERO, id=1)), Who.of(replace(JALICE, id=2))]
    if shape.kind is Mapping:
        return [{key: each} for key, each in product(*map(candidates, shape.parts))]
    if shape.parts:
        return [shape.kind(each) for each in product(*map(candidates, shape.parts))]
    if shape.kind is Power:  # one with nothing but a name is refused
        return [Power("Hex", value=2, uses=2), Power("Salve", Targets.FRIEND, heal=1)]
    if is_dataclass(shape.kind):
        needed = [shapes(shape.kind)[f.name] for f in fields(shape.kind) if default(f) is MISSING]
        return [shape.kind(*values) for values in islice(product(*map(candidates, needed)), 12)]
    if issubclass(shape.kind, Enum):
        return list(shape.kind)
    return {bool: [True, False], int: [1, 2], str: ["Claw", "Torch", "https://example.org/a.png"]}[shape.kind]


def default(field):
    return field.default if field.default_factory is MISSING else field.default_factory()


def places(value, put=lambda new: new):
    """Each dataclass in the value, with a function that gives the whole with another in its place."""
    if is_dataclass(value):
        yield value, put
        for name in shapes(type(value)):
            yield from places(getattr(value, name), lambda new, name=name: put(replace(value, **{name: new})))
    elif isinstance(value, tuple):
        for at, each in enumerate(value):
            yield from places(each, lambda new, at=at: put((*value[:at], new, *value[at + 1 :])))
    elif isinstance(value, Mapping):
        for key, each in value.items():
            yield from places(each, lambda new, key=key: put({**value, key: new}))


def comes_back(kind, field, whole):
    with suppress(RuleError):
        sent = in_order(whole) if isinstance(whole, Table) else whole
        held = any(type(part) is kind and getattr(part, field.name) != default(field) for part, _ in places(sent))
        return held and through_a_file(sent) == sent
    return False


def lost_fields():
    wholes, kinds = examples(), reachable(Plan, reachable(Table, set()))
    lost = [(kind, field) for kind in sorted(kinds, key=str) for field in fields(kind)]
    lost = [(kind, field) for kind, field in lost if f"{kind.__name__}.{field.name}" not in STAYS_BEHIND]
    for whole in wholes:
        parts = list(places(whole))
        for kind, field in list(lost):
            tries = (
                put(replace(part, **{field.name: value}))
                for part, put in parts
                if type(part) is kind
                for value in (getattr(part, field.name), *candidates(shapes(kind)[field.name]))
            )
            if found := next((each for each in tries if comes_back(kind, field, each)), None):
                lost.remove((kind, field))
                if {type(part) for part, _ in places(found)} - {type(part) for part, _ in parts}:
                    wholes.append(found)
    return [f"{kind.__name__}.{field.name}" for kind, field in lost]


def test_no_field_is_lost():
    assert lost_fields() == []


@pytest.fixture
def planted(monkeypatch):
    monkeypatch.setitem(layout.LEFT_OUT, Weapon, {"major"})
    monkeypatch.setitem(layout.LEFT_OUT, Condition, {"rounds"})
    keys_of.cache_clear()
    yield
    keys_of.cache_clear()


def test_a_field_that_is_left_out_is_found(planted):
    assert sorted(lost_fields()) == ["Condition.rounds", "Weapon.major"]
