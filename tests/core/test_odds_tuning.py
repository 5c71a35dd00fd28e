from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest

from benchmarks.odds import prepared
from u13core.combatant import Beast
from u13core.house_rules import HouseRules
from u13core.odds import clock
from u13core.odds.tuning import Difficulty, tune
from u13core.plans import Change, Group, Stat


@pytest.fixture(autouse=True)
def now(monkeypatch):
    """A clock that moves on a ten-thousandth of a second whenever it is read, so every host does the same work."""
    readings = count()
    monkeypatch.setattr(clock, "time", SimpleNamespace(perf_counter=lambda: next(readings) / 1e4, sleep=float))
    return clock.time.perf_counter


def stinging():
    table, plan = prepared(1, "Scorpion")
    scorpion = plan.foes[0].beast
    return table, replace(plan, foes=(Group(replace(scorpion, weapons=scorpion.weapons[::-1])),))


def test_one_point_of_armor_makes_the_scorpion_fair():
    shares = []
    _, offers = tune(*stinging(), Difficulty.FAIR, report=shares.append)
    assert (Change(0, Stat.ARMOR, 1),) in [offer.changes for offer in offers]
    assert all(0.86 <= offer.forecast.win <= 0.94 for offer in offers)
    assert 0 <= shares[0] < shares[-1] <= 1
    assert shares == sorted(shares)


def test_tuning_follows_the_house_rules():
    table, plan = stinging()
    doubling = replace(table, rules=HouseRules(doubles_bonus=True))
    usual, doubled = (tune(each, plan, Difficulty.FAIR, seconds=30) for each in (table, doubling))
    wins = [{offer.changes: offer.forecast.win for offer in offers} for _, offers in (usual, doubled)]
    armor = (Change(0, Stat.ARMOR, 1),)
    assert (doubled[0].win > usual[0].win, wins[1][armor] > wins[0][armor]) == (True, True)


def test_a_goal_out_of_reach_gives_the_nearest_at_most_and_keeps_a_foe():
    table, plan = prepared(1, "2 dragons")
    _, offers = tune(table, plan, Difficulty.EASY)
    (nearest,) = offers
    assert not Difficulty.EASY.met(nearest.forecast)
    assert plan.changed(nearest.changes).size == 1


def test_allies_are_not_tuned_and_the_table_is_never_overfilled():
    table, plan = prepared(12, "30 minions")
    plan = replace(plan, foes=(Group(Beast("Guard", ally=True), 7), *plan.foes))
    _, offers = tune(table, plan, Difficulty.DEADLY, seconds=1)
    assert {change.group for offer in offers for change in offer.changes} == {1}
    assert all(plan.changed(offer.changes).size <= 38 for offer in offers)


@pytest.mark.parametrize("goal", [Difficulty.FAIR, Difficulty.DEADLY])
def test_only_changes_that_matter_are_offered(goal):
    """Any hit drops a rat, and the hero defends at penalty against any Fighting above 0."""
    table, plan = prepared(1, "Rat, Scorpion")
    _, offers = tune(table, plan, goal, seconds=1)
    assert offers
    for offer in offers:
        changed = {(change.group, change.stat) for change in offer.changes}
        assert (0, Stat.ARMOR) not in changed or (0, Stat.SAFE_BOXES) in changed
        assert (1, Stat.FIGHTING) not in changed


def test_tuning_stops_when_time_is_up(now):
    tune(*prepared(4, "8 minions, Troll, Villain, Alien"), Difficulty.FAIR, seconds=0.5)
    assert 0.4 < now() < 0.55
