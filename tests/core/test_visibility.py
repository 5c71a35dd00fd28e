"""Players learn nothing of a hidden foe but the edge, the count of dice and how it looks."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.random_moves import Unlucky
from tests.core.tabletop import HERO, JALICE, ORC, THIRTEEN, Tabletop, edit, refused, wounds
from u13core import DamageKind, Meter, RuleError
from u13core.combatant import Armor, Beast, Skill, Status, Weapon
from u13core.condition import Condition
from u13core.events import HiddenHurt, RoundBegan
from u13core.meter import Look
from u13core.moves import apply, conditions, fighting, foe_turns, rounds, seating, sheets, thirteens
from u13core.pending import Who
from u13core.visibility import HiddenFoe, public, view


@st.composite
def secrets(draw):
    """Foes that all give the party the same edges and the same counts of dice, even with one piece of gear less."""
    high, word = st.integers(4, 9), st.text("abc", min_size=1, max_size=3)
    return Beast(
        "Shape",
        fighting=draw(high),
        agility=draw(high),
        weapons=(Weapon(f"Fang {draw(word)}", draw(high)), Weapon(f"Tail {draw(word)}", draw(high))),
        armor=(Armor(f"Hide {draw(word)}", draw(st.integers(4, 5))), Armor(draw(word), draw(st.integers(0, 1)))),
        skills=(Skill(draw(word), draw(high)),),
        safe_boxes=draw(st.integers(9, 19)),
        doubled=draw(st.integers(0, 6)),
        regenerates=draw(st.booleans()),
        count=2,
        hidden=True,
    )


def make_a_move(play, rng):
    """The same move on either table, each foe using whatever gear it has."""
    table = play.table
    friend, foe = rng.choice(table.party), rng.choice(table.npcs)
    weapon, accept = rng.choice(foe.carried), rng.random() < 0.5
    moves = [
        *[lambda: fighting.attack(play, friend, foe.id)] * 4,
        *[lambda: fighting.defend_all(play, friend)] * 2,
        *[lambda: thirteens.answer(play, table.open_thirteens[0], accept=accept)] * 4 * len(table.open_thirteens),
        lambda: foe_turns.foes_attack(play),
        lambda: foe_turns.declare(play, foe.id, friend, weapon),
        lambda: fighting.defend(play, friend, foe.id),
        lambda: foe_turns.pair(play, foe.id, friend, weapon),
        lambda: fighting.hazard(play, [foe.id], DamageKind.GREATER),
        lambda: edit(play, foe.id, fighting=foe.fighting + 1),
        lambda: sheets.set_dropped(play, foe.id, foe.armor[1], dropped=not foe.armor[1].dropped),
        lambda: conditions.add(play, foe.id, Condition("Dazed", -1, rounds=2)),
        lambda: sheets.add_wound(play, foe.id, 2),
        lambda: seating.set_status(play, foe.id, Status.RETREATING if foe.status is Status.ACTIVE else Status.ACTIVE),
        lambda: rounds.next_round(play),
        lambda: seating.remove(play, foe.id) if accept else rounds.end(play),
    ]
    rng.choice(moves)()


def what_players_see(beast, seed):
    """For each move: the looks of the foes, and all else that players see or are told."""
    rng = random.Random(seed)
    table = Tabletop(HERO, JALICE, beast).table
    for _ in range(30):
        try:
            table, events = apply(table, lambda play: make_a_move(play, rng), Unlucky(rng))
        except RuleError as refusal:
            yield [], str(refusal)
            continue
        seen, told = view(table), public(events)
        looks = [figure.look for figure in seen.figures if isinstance(figure, HiddenFoe)]
        yield looks + [event.look for event in told if isinstance(event, HiddenHurt)], (seen, told)
        if not table.npcs:
            return


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(secrets(), secrets(), st.integers(0, 2**32))
def test_foes_that_differ_only_in_secrets_give_equal_views_and_events(one, other, seed):
    runs = zip(what_players_see(one, seed), what_players_see(other, seed), strict=True)
    for (looks, seen), (other_looks, other_seen) in runs:
        if looks != other_looks:
            return
        assert seen == other_seen


def test_a_removed_foe_leaves_no_secret_behind():
    top = Tabletop(HERO, replace(ORC, hidden=True)).do(foe_turns.foes_attack)
    assert "Axe" in repr(view(top.table, gm=True))
    assert "Axe" not in repr(view(top.do(seating.remove, "Orc").table))


def test_only_foes_can_be_hidden():
    ally = replace(ORC, ally=True)
    with refused("cannot be hidden"):
        Tabletop(replace(ally, hidden=True))
    with refused("cannot be hidden"):
        Tabletop(ally).do(edit, "Orc", hidden=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", Look.UNHURT),
        ("1:1 2:2", Look.BLEEDING),
        ("1:1 2:2 3:3", Look.BADLY_HURT),
        ("1:1 2:2 3:3 4:4 5:5", Look.BARELY_STANDING),
        ("7:7", Look.OUT),
    ],
)
def test_looks(text, expected):
    assert Meter(6, wounds=wounds(text)).look is expected


def test_a_secret_13_is_seen_by_its_roller_and_the_gm_and_does_not_hold_up_the_round():
    top = Tabletop(JALICE, ORC).do(fighting.attack, "Jalice", "Orc", rolls=(1, 1))
    table = top.do(thirteens.check, Who.of(JALICE), secret=True, rolls=THIRTEEN).do(foe_turns.hold, "Orc").table
    audiences = [{}, {"user": HERO.owner}, {"user": JALICE.owner}, {"gm": True}]
    assert [len(view(table, **audience).open_thirteens) for audience in audiences] == [0, 0, 1, 1]
    assert top.round == 2


def test_a_hidden_foe_regenerates_unannounced():
    top = Tabletop(HERO, replace(ORC, hidden=True, regenerates=True)).do(sheets.add_wound, "Orc", 5)
    assert public(top.do(rounds.next_round).events) == (RoundBegan(2),)
    assert top["Orc"].wounds == wounds("4:4")
