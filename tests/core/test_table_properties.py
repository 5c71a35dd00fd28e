"""Whatever is asked of a table, it refuses cleanly or stays playable."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.random_moves import CHARACTERS, Unlucky, random_move
from tests.core.tabletop import ORC, Tabletop
from u13core import RuleError
from u13core.moves import apply, fighting, thirteens, tidied
from u13core.names import fold
from u13core.visibility import public, view


def make(table, dice, move, args, options):
    return apply(table, lambda play: move(play, *args, **options), dice)


def assert_sound(table):
    for combatant in table.by_id.values():
        combatant.validate()
    assert len({fold(combatant.name) for combatant in table.present}) == len(table.present)
    assert len({(q.who.id, q.who.owner) for q in table.open_thirteens}) == len(table.open_thirteens)
    ids = [item.id for item in (*table.open_thirteens, *table.attacks, *table.bad_things)]
    assert len(set(ids)) == len(ids)
    assert all(id_ < table.next_id for id_ in ids)
    assert not table.round_complete
    assert tidied(table, None) == table
    assert all(q.who.id in (0, *view(table, gm=True).by_id) for q in table.open_thirteens)


def assert_all_can_be_answered(table, rng):
    """A refusal here is a question or an attack that would wait for ever."""
    for _ in range(200):
        if table.open_thirteens:
            table, _ = make(
                table, rng, thirteens.answer, [rng.choice(table.open_thirteens)], {"accept": rng.random() < 0.5}
            )
        elif table.attacks:
            table, _ = make(table, rng, fighting.defend_all, [rng.choice(table.attacks).target], {})
        else:
            break
    assert not table.open_thirteens
    assert not table.attacks


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 2**32))
def test_any_run_of_moves_leaves_a_playable_table(seed):
    rng = random.Random(seed)
    table = Tabletop(*CHARACTERS, ORC, ORC).table
    for _ in range(80):
        try:
            table, events = make(table, Unlucky(rng), *random_move(table, rng))
        except RuleError:
            continue
        assert len(public(events)) <= len(events)
        assert_sound(table)
        assert_all_can_be_answered(table, rng)
