"""The choice on a 13, and what becomes of one that waits."""

from dataclasses import replace

import pytest

from tests.core.tabletop import DODGE, HERO, JALICE, MISS, ORC, THIRTEEN, Tabletop, edit, refused, written
from u13core import Edge
from u13core.events import Checked, Hurt
from u13core.moves import fighting, foe_turns, rounds, seating, sheets, thirteens
from u13core.pending import Blocked, Who


@pytest.fixture
def top():
    """Jalice has rolled a 13 on an attack."""
    return Tabletop(HERO, JALICE, ORC).do(fighting.attack, "Jalice", "Orc", rolls=THIRTEEN)


def test_a_13_changes_nothing_and_blocks_only_its_roller(top):
    assert (top["Orc"].wounds, top.table.bad_things) == ((), ())
    with pytest.raises(Blocked):
        top.do(thirteens.check, Who.of(JALICE))
    assert top.do(fighting.attack, "Hero", "Orc", rolls=MISS).one(Checked).who.name == "Hero"


def test_accepting_makes_an_ordinary_hit_and_the_gm_names_the_bad_thing_afterwards(top):
    assert not top.answer(True, rolls=(5, 6)).one(Hurt).critical
    assert written(top["Orc"]) == "5:5"
    top.do(thirteens.name_loss, top.table.bad_things[0], JALICE.weapons[0])
    assert (top["Jalice"].carried, top.table.bad_things) == ((), ())


def test_refusing_is_a_miss_that_uses_the_attack(top):
    top.answer(False)
    assert (top["Orc"].wounds, top.table.bad_things, top.table.fight.role(JALICE.id).acted) == ((), (), True)


def test_a_13_is_answered_once(top):
    thirteen = top.table.open_thirteens[0]
    with refused("no longer open"):
        top.answer(False).do(thirteens.answer, thirteen, accept=True)


def test_a_13_from_an_earlier_round_does_not_use_up_this_one(top):
    top.do(rounds.next_round).answer(True, rolls=(5, 6))
    assert (written(top["Orc"]), top.table.fight.role(JALICE.id).acted) == ("5:5", False)


def test_damage_meets_the_armor_worn_when_the_13_is_answered(top):
    top.do(edit, "Orc", armor=HERO.armor).answer(True, rolls=(3, 6, 6))
    assert top.one(Hurt).blow.wound is None


@pytest.mark.parametrize("move", [(seating.remove, "Orc"), (sheets.add_wound, "Orc", 12)])
def test_a_13_lapses_with_its_target_and_the_attack_is_given_back(top, move):
    top.do(*move)
    assert (top.table.open_thirteens, top.table.fight.role(JALICE.id).acted) == ((), False)


@pytest.mark.parametrize(
    "move", [(seating.leave, "Jalice"), (seating.delete, "Jalice"), (sheets.add_wound, "Jalice", 12), (rounds.end,)]
)
def test_a_13_lapses_with_its_roller_or_the_fight(top, move):
    assert not top.do(*move).table.open_thirteens


def test_a_13_on_a_defense_outlasts_the_attackers_fall():
    top = Tabletop(HERO, ORC).do(fighting.defend, "Hero", "Orc", rolls=THIRTEEN).do(sheets.add_wound, "Orc", 12)
    assert written(top.answer(False, rolls=(5, 6))["Hero"]) == "5:5"


def test_the_other_defenses_follow_the_answer_at_the_same_chosen_edge():
    top = Tabletop(HERO, replace(ORC, fighting=1, count=2)).do(foe_turns.foes_attack)
    top.do(fighting.defend_all, "Hero", edge=Edge.NORMAL, rolls=THIRTEEN)
    assert len(top.table.attacks) == 1
    assert not top.answer(True, rolls=DODGE).table.attacks


@pytest.mark.parametrize("accept", [True, False])
def test_a_plain_check_offers_the_choice(accept):
    top = Tabletop(HERO).do(thirteens.check, Who.of(HERO), "Stealth", rolls=THIRTEEN).answer(accept)
    assert top.one(Checked).check.succeeded is accept
    assert len(top.table.bad_things) == accept


def test_a_check_needs_no_character_and_then_keeps_no_bad_thing():
    top = Tabletop().do(thirteens.check, Who(0, "Visitor", 7), rolls=THIRTEEN).answer(True)
    assert (top.one(Checked).check.succeeded, top.table.bad_things) == (True, ())


def test_an_owed_bad_thing_outlasts_the_fight_until_it_is_waived(top):
    top.answer(True, rolls=(5, 6)).do(thirteens.owe, top.table.bad_things[0]).do(rounds.end)
    assert top.table.bad_things[0].owed
    assert not top.do(thirteens.waive, top.table.bad_things[0]).table.bad_things
