"""Attacks, defenses, hazards and the course of a round."""

from dataclasses import replace

import pytest

from tests.core.tabletop import DODGE, HERO, JALICE, MISS, ORC, THIRTEEN, Tabletop, refused, wounds, written
from u13core import DamageKind, Edge
from u13core.combatant import UNARMED, Side, Status
from u13core.condition import Condition
from u13core.encounter import Phase
from u13core.events import Checked, Hurt, RoundBegan
from u13core.house_rules import HouseRules
from u13core.moves import conditions, fighting, foe_turns, rounds, seating, sheets, thirteens
from u13core.pending import Away, Who


@pytest.fixture
def top():
    return Tabletop(HERO, ORC)


def test_an_attack_is_fighting_against_agility_and_success_hits():
    top = Tabletop(HERO, replace(ORC, fighting=-5, agility=2))
    terms = top.do(fighting.attack, "Hero", "Orc", rolls=(7, 7, 7, 5, 9)).one(Checked).check.terms
    assert (terms.level, terms.difficulty, written(top["Orc"])) == (1, 2, "5:5")


def test_a_defense_is_agility_against_fighting_and_failure_is_a_hit():
    top = Tabletop(HERO, replace(ORC, fighting=-1, agility=5))
    terms = top.do(fighting.defend, "Hero", "Orc", rolls=(6, 6, 6, 5, 9)).one(Checked).check.terms
    assert (terms.level, terms.difficulty, written(top["Hero"])) == (0, -1, "5:5")


def test_a_critical_defense_is_simply_a_success(top):
    assert top.do(fighting.defend, "Hero", "Orc", rolls=(12, 12)).events == (top.one(Checked),)


def test_foes_never_roll(top):
    assert not top.do(foe_turns.declare, "Orc", "Hero").all(Checked)
    with refused("Foes do not roll"):
        top.do(fighting.attack, "Orc", "Hero")
    with refused("Foes do not roll"):
        top.do(thirteens.check, Who.of(top["Orc"]))


def test_the_party_goes_first_if_it_attacks_first():
    top = Tabletop(HERO, JALICE, ORC)
    assert top.table.phase is Phase.OPENING
    assert top.do(fighting.attack, "Jalice", "Orc", rolls=(1, 1)).table.phase is Phase.ATTACK
    assert top.do(fighting.attack, "Hero", "Orc", rolls=MISS).table.phase is Phase.DEFENSE
    top.do(fighting.defend, "Hero", "Orc", rolls=DODGE)
    assert (top.round, top.table.phase) == (2, Phase.ATTACK)


def test_the_foes_go_first_if_they_attack_first(top):
    assert top.do(foe_turns.foes_attack).table.fight.first is Side.FOES
    assert top.do(fighting.defend_all, "Hero", rolls=DODGE).table.phase is Phase.ATTACK
    top.do(fighting.attack, "Hero", "Orc", rolls=MISS)
    assert (top.round, top.table.phase) == (2, Phase.DEFENSE)


def test_a_foe_may_hold(top):
    assert top.do(fighting.attack, "Hero", "Orc", rolls=MISS).do(foe_turns.hold, "Orc").round == 2


def test_a_retreating_foe_does_not_attack_but_can_be_attacked(top):
    top.do(foe_turns.foes_attack).do(seating.set_status, "Orc", Status.RETREATING)
    assert not top.table.attacks
    with refused("retreating"):
        top.do(foe_turns.declare, "Orc", "Hero")
    top.do(fighting.attack, "Hero", "Orc", rolls=(9, 9, 9, 5, 5))
    assert (written(top["Orc"]), top.round) == ("5:5", 2)


@pytest.mark.parametrize("status", [Status.FLED, Status.SURRENDERED, Status.CAPTURED])
def test_a_foe_that_has_quit_is_out_of_the_fight(top, status):
    assert top.do(seating.set_status, "Orc", status).table.phase is Phase.DECIDED
    with refused(status):
        top.do(fighting.attack, "Hero", "Orc")


def test_between_characters_the_attacker_rolls():
    top = Tabletop(HERO, JALICE, ORC).do(fighting.attack, "Hero", "Jalice", rolls=(9, 9, 9, 5, 5))
    assert (top.one(Checked).who.name, written(top["Jalice"])) == ("Hero", "5:5")


def test_an_ally_rolls_like_a_character_and_stays_after_the_fight():
    top = Tabletop(ORC, replace(ORC, name="Guide", ally=True))
    top.do(fighting.attack, "Guide", "Orc", rolls=(1, 1)).do(fighting.defend, "Guide", "Orc", rolls=DODGE)
    assert top.round == 2
    assert [c.name for c in top.do(rounds.end).table.present] == ["Guide"]


def test_one_attack_a_round_unless_the_gm_gives_more(top):
    top.do(fighting.attack, "Hero", "Orc", rolls=MISS)
    with refused("already attacked"):
        top.do(fighting.attack, "Hero", "Orc")
    assert top.do(fighting.attack, "Hero", "Orc", extra=True, rolls=MISS).one(Checked).extra
    assert top.do(rounds.grant_attack, "Hero").do(fighting.attack, "Hero", "Orc", rolls=MISS).round == 1


def test_the_round_waits_for_the_defense_and_its_13(top):
    assert top.do(fighting.attack, "Hero", "Orc", rolls=MISS).do(foe_turns.foes_attack).round == 1
    assert top.do(fighting.defend_all, "Hero", rolls=THIRTEEN).round == 1
    assert top.answer(True).round == 2


def test_the_round_does_not_wait_for_someone_who_is_out():
    top = Tabletop(HERO, replace(JALICE, wounds=wounds("12:12")), ORC)
    assert top.do(fighting.attack, "Hero", "Orc", rolls=MISS).do(foe_turns.hold, "Orc").round == 2


def test_the_gm_can_end_the_round_sooner_which_drops_waiting_attacks(top):
    assert top.do(foe_turns.foes_attack).do(rounds.next_round).one(RoundBegan) == RoundBegan(2, dropped=1)
    assert not top.table.attacks


def test_the_round_does_not_end_once_a_side_is_out(top):
    top.do(fighting.attack, "Hero", "Orc", rolls=(9, 9, 9, 12, 12))
    assert (top.round, top.table.phase) == (1, Phase.DECIDED)


def test_someone_out_cannot_act_be_attacked_or_take_damage_until_the_box_is_clear():
    top = Tabletop(replace(HERO, wounds=wounds("12:12")), JALICE, ORC)
    for move, *args in [
        (fighting.attack, "Hero", "Orc"),
        (fighting.defend, "Hero", "Orc"),
        (thirteens.check, Who.of(HERO)),
        (foe_turns.declare, "Orc", "Hero"),
        (fighting.attack, "Jalice", "Hero"),
        (fighting.hazard, [HERO.id], DamageKind.MAJOR),
    ]:
        with refused("out of action"):
            top.do(move, *args)
    assert top.do(sheets.remove_wound, "Hero", 12)["Hero"].standing


def test_a_hazard_is_rolled_for_each_target_and_may_ignore_armor():
    top = Tabletop(HERO, JALICE).do(fighting.hazard, [1, 2, 1], DamageKind.GREATER, rolls=(2, 9, 8, 6))
    assert (written(top["Hero"]), written(top["Jalice"])) == ("", "6:6")
    assert written(top.do(fighting.hazard, [1], DamageKind.MAJOR, amount=2, ignore_armor=True)["Hero"]) == "2:2"


def test_losing_armor_exposes_boxes_at_once(top):
    top.do(foe_turns.foes_attack).do(sheets.set_dropped, "Hero", HERO.armor[1], dropped=True)
    assert written(top.do(fighting.defend_all, "Hero", rolls=(1, 1, 3, 3))["Hero"]) == "3:3"


def test_a_dropped_weapon_is_no_use_until_it_is_picked_up(top):
    sword = top.do(sheets.set_dropped, "Hero", HERO.weapons[0], dropped=True)["Hero"].weapons[0]
    with refused("dropped"):
        top.do(fighting.attack, "Hero", "Orc", sword)
    hurt = top.do(fighting.attack, "Hero", "Orc", rolls=(9, 9, 9, 5, 5, 5)).one(Hurt)
    assert (hurt.weapon, hurt.kind) == (UNARMED, DamageKind.STANDARD)
    top.do(sheets.set_dropped, "Hero", sword, dropped=False)
    assert top.table.weapon_of(top["Hero"]).name == "Sword"


def test_a_chosen_weapon_is_remembered(top):
    top.do(fighting.attack, "Hero", "Orc", UNARMED, rolls=MISS).do(foe_turns.declare, "Orc", "Hero", ORC.weapons[1])
    assert [top.table.weapon_of(top[name]).name for name in ("Hero", "Orc")] == ["Unarmed", "Knife"]


def test_a_troll_regenerates_as_each_round_ends():
    top = Tabletop(HERO, replace(ORC, regenerates=True)).do(fighting.attack, "Hero", "Orc", rolls=(9, 9, 9, 5, 5))
    assert written(top["Orc"]) == "5:5"
    assert written(top.do(foe_turns.hold, "Orc")["Orc"]) == "4:4"


def test_conditions_count_round_ends_and_what_is_left_outlasts_the_fight(top):
    for condition in (Condition("brief", 1, rounds=9), Condition("Brief", rounds=1), Condition("Long", rounds=3)):
        top.do(conditions.add, "Hero", condition)
    top.do(conditions.add, "Hero", Condition("Cursed")).do(rounds.next_round)
    assert [(c.name, c.rounds) for c in top["Hero"].conditions] == [("Long", 2), ("Cursed", None)]
    assert top.do(rounds.end)["Hero"].conditions == (Condition("Long", rounds=2), Condition("Cursed"))


def test_foes_spread_out_and_then_keep_their_targets():
    top = Tabletop(HERO, JALICE, replace(ORC, count=3)).do(foe_turns.foes_attack)
    assert [attack.target for attack in top.table.attacks] == [1, 2, 1]
    top.do(foe_turns.pair, "Orc 1", "Jalice").do(rounds.next_round).do(foe_turns.foes_attack)
    assert [attack.target for attack in top.table.attacks] == [2, 2, 1]


def test_group_numbers_are_not_reused():
    top = Tabletop(replace(ORC, count=2)).do(seating.remove, "Orc 2").do(seating.add, ORC)
    assert [npc.name for npc in top.table.npcs] == ["Orc 1", "Orc 3"]


def test_defending_stops_when_the_defender_drops():
    top = Tabletop(HERO, replace(ORC, count=3)).do(foe_turns.foes_attack)
    top.do(fighting.defend_all, "Hero", rolls=(*DODGE, 1, 1, 12, 12))
    assert (top["Hero"].out, top.table.attacks) == (True, ())


def test_an_absent_player_has_defenses_rolled_with_a_standing_answer(top):
    top.do(seating.set_away, Who.of(HERO), Away(HERO.owner, defend=True, accept=True))
    top.do(foe_turns.foes_attack, rolls=THIRTEEN)
    assert (len(top.table.bad_things), top["Hero"].wounds, top.round) == (1, (), 2)


def test_a_skipped_player_is_neither_attacked_nor_awaited():
    top = Tabletop(HERO, JALICE, ORC).do(seating.set_away, Who.of(HERO), Away(HERO.owner)).do(foe_turns.foes_attack)
    assert (
        top.do(fighting.defend_all, "Jalice", rolls=DODGE).do(fighting.attack, "Jalice", "Orc", rolls=(1, 1)).round == 2
    )


def test_real_dice_stand_in_for_rolled_ones(top):
    top.do(fighting.attack, "Hero", "Orc", edge=Edge.NORMAL, dice=(9, 9), damage_dice=(6, 8))
    assert (top.one(Checked).check.roll.by_hand, written(top["Orc"])) == (True, "6:6")


@pytest.mark.parametrize("entered", [{"dice": (9, 9)}, {"damage_dice": (1, 2, 3)}, {"damage_dice": (5, 13)}])
def test_real_dice_that_do_not_fit_are_refused_before_anything_is_rolled(top, entered):
    with refused(r"Give exactly|from 1 to 12"):
        top.do(fighting.attack, "Hero", "Orc", **entered)


def test_a_table_can_forbid_real_dice(top):
    with refused("does not take real dice"):
        top.do(seating.set_rules, HouseRules(real_dice=False)).do(fighting.attack, "Hero", "Orc", dice=MISS)
