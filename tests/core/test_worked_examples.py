"""The game's two published examples, die for die."""

from dataclasses import replace

from tests.core.tabletop import HERO, JALICE, Tabletop, wounds, written
from u13core import DamageKind, Edge, Outcome
from u13core.bestiary import BESTIARY
from u13core.combatant import Side, Status
from u13core.encounter import Phase
from u13core.events import Checked, Ended, Healed, Hurt, MeterChanged
from u13core.moves import fighting, foe_turns, recovering, rounds, seating, thirteens

BEASTS = {beast.name: beast for beast in BESTIARY}


def bitten(top, damage):
    top.do(fighting.defend, "Jalice", "Giant rat", rolls=(1, 1, 12, damage, 12))
    assert top.one(Hurt).kind is DamageKind.STANDARD
    return written(top["Jalice"])


def test_jalice():
    top = Tabletop(JALICE, BEASTS["Giant rat"])
    assert [bitten(top, damage) for damage in (3, 7, 5, 5)] == ["", "7:7", "5:5 7:7", "5:5 6:5 7:7"]
    assert [top["Jalice"].meter.landing(damage).box for damage in (5, 6, 7)] == [8, 8, 8]
    top.do(fighting.attack, "Jalice", "Giant rat", rolls=(9, 9, 5, 6))
    assert top.one(Hurt).kind is DamageKind.GREATER
    top.do(rounds.end)

    top.do(recovering.first_aid, "Jalice", "Jalice", rolls=(1, 2, 3, 4, 5, 11, 2, 4, 11))
    assert [checked.check.total for checked in top.all(Checked)] == [5, 16, 15]
    steps = [(h.before.box, h.after and (h.after.box, h.after.value)) for h in top.all(Healed)]
    assert steps == [(5, (4, 4)), (6, None), (7, (3, 3))]
    assert (written(top["Jalice"]), top.one(MeterChanged).spent) == ("3:3 4:4", 30)

    top.do(rounds.start).do(seating.add, BEASTS["Giant rat"])
    assert bitten(top, 3) == "3:3 4:4"


def test_jalice_between_one_treatment_and_the_next():
    top = Tabletop(replace(JALICE, wounds=wounds("5:5 6:5 7:7")))
    top.do(recovering.first_aid, "Jalice", "Jalice", rolls=(1, 2, 3, 1, 6, 7))
    assert written(top["Jalice"]) == "4:4 6:5 7:7"
    top.answer(True, rolls=(1, 6, 7))
    assert written(top["Jalice"]) == "4:4 7:7"


def test_the_scorpion_fight():
    top = Tabletop(HERO, BEASTS["Scorpion"])
    claw, stinger = top["Scorpion"].weapons

    def attack(*rolls):
        check = top.do(fighting.attack, "Hero", "Scorpion", rolls=rolls).one(Checked).check
        assert check.terms.edge is Edge.BONUS
        return check.total, check.favored, written(top["Scorpion"])

    def defend(weapon, *rolls):
        top.do(foe_turns.declare, "Scorpion", "Hero", weapon).do(fighting.defend_all, "Hero", rolls=rolls)
        assert top.one(Checked).check.terms.edge is Edge.PENALTY
        return top.one(Checked).check.total, top.round

    assert attack(5, 7, 11, 4, 7) == (18, False, "4:4")
    assert defend(claw, 12, 12, 10) == (22, 2)

    assert attack(2, 10, 11, 2, 9) == (21, True, "4:4")
    assert defend(stinger, 6, 7, 9) == (13, 2)
    top.answer(True).do(thirteens.name_loss, top.table.bad_things[0], HERO.armor[1])
    assert (top["Hero"].armor_value, top["Hero"].wounds, top.round) == (2, (), 3)

    assert attack(3, 9, 10, 6, 6) == (19, False, "4:4 6:6")
    assert defend(claw, 7, 7, 11) == (14, 4)

    assert attack(3, 9, 12, 4, 11) == (21, True, "4:4 5:4 6:6")
    assert top.do(seating.set_status, "Scorpion", Status.RETREATING).round == 5

    assert attack(1, 12, 12) == (24, False, "4:4 5:4 6:6 7:7")
    assert (top.one(Checked).check.outcome, top.one(Hurt).blow.roll) == (Outcome.CRITICAL, None)
    assert (top["Scorpion"].out, top.table.phase) == (True, Phase.DECIDED)

    ended = top.do(rounds.end).one(Ended)
    assert (ended.rounds, ended.victor) == (5, Side.PARTY)
    tally = ended.standings[0].tally
    assert (tally.hits, tally.felled, tally.dodges, tally.thirteens) == (5, 1, 3, 1)
