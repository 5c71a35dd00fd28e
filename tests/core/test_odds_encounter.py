"""Forecasts: the game's figures, exact against simulated, and the edges of both."""

import math
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest

from u13core.bestiary import BESTIARY
from u13core.combatant import Armor, Combatant, Side, Status, Weapon
from u13core.condition import Condition, Scope
from u13core.damage import DamageKind
from u13core.encounter import Encounter
from u13core.errors import RuleError
from u13core.meter import Wound
from u13core.odds import HORIZON, Forecast, clock, forecast
from u13core.odds.clock import Clock
from u13core.odds.duel import solvable
from u13core.odds.encounter import at_its_worst
from u13core.odds.rolls import USUAL
from u13core.odds.scene import Scene
from u13core.odds.simulation import MAX_TRIALS, simulate
from u13core.table import Table
from u13core.tactics import in_order

AMPLE = 600
HERO = Combatant("Hero", 1, 0, (Weapon("Sword", 4),), (Armor("Leather", 2), Armor("Shield", 1)))
POISON = Condition("Poisoned", rounds=2, damage=DamageKind.GREATER, ignore_armor=True)


def foe(kind, **changes):
    beast = next(beast for beast in BESTIARY if beast.name == kind)
    return replace(Combatant(**beast.stats(), side=Side.FOES), **changes)


def seated(party, foes, rules=USUAL):
    characters = tuple(replace(member, id=number, owner=number) for number, member in enumerate(party, 1))
    npcs = tuple(replace(npc, id=-number, side=Side.FOES) for number, npc in enumerate(foes, 1))
    return Table(
        characters, tuple(member.id for member in characters), npcs, Encounter(100, 100), rules=rules, next_id=101
    )


def duel(hero, other, rules=USUAL):
    result = forecast(seated([hero], [other], rules), seconds=AMPLE)
    assert (result.exact, result.margin, result.trials) == (True, 0, 0)
    return result


def simulated(party, foes, trials, seed=0, rules=USUAL):
    return simulate(Scene(seated(party, foes, rules)), seed, Clock(AMPLE), trials)


def test_the_hero_beats_a_scorpion_that_stings():
    assert round(forecast(at_its_worst(seated([HERO], [foe("Scorpion")])), seconds=AMPLE).win, 4) == 0.9681


def test_the_hero_beats_a_scorpion_that_only_claws():
    assert round(duel(HERO, foe("Scorpion")).win, 4) == 0.9964


def test_attacks_to_drop_the_scorpion():
    result = duel(HERO, foe("Scorpion", status=Status.RETREATING))
    assert (round(result.mean_rounds, 3), result.win, result.drops) == (4.816, 1, (("Hero", 0),))


DUELS = {
    "scorpion": (HERO, foe("Scorpion")),
    "no meter": (replace(HERO, safe_boxes=0, fighting=-1), foe("Rat")),
    "wounded": (replace(HERO, wounds=tuple(Wound(box, 4) for box in range(4, 9))), foe("Dragon")),
    "regenerating": (replace(HERO, safe_boxes=6), foe("Troll", safe_boxes=5)),
    "routine": (HERO, foe("Scorpion", attacks=("Claw", "Claw", "Stinger"))),
    "poisoned": (
        replace(HERO, safe_boxes=5, conditions=(POISON,)),
        foe("Troll", safe_boxes=5, conditions=(replace(POISON, rounds=None, waits=True),)),
    ),
    "doubled": (replace(HERO, safe_boxes=5), foe("Alien", safe_boxes=4)),
    "shaken": (replace(HERO, safe_boxes=4, conditions=(Condition("Shaken", -1, Scope.ALL, 2),)), foe("Minion")),
}


@pytest.mark.parametrize(("hero", "other"), DUELS.values(), ids=DUELS)
def test_exact_duels_agree_with_the_simulation(hero, other):
    exact, trials = duel(hero, other), 2000
    estimate = simulated([hero], [other], trials)
    assert (estimate.exact, estimate.trials) == (False, trials)
    assert exact.win + exact.loss == pytest.approx(1)
    assert_agree(exact, estimate.win, estimate.mean_rounds, [estimate.drops[0][1]], trials)


def assert_agree(expected, win, mean_rounds, drops, trials):
    """Each figure is within 3.5 standard errors of what was expected."""

    def close(chance):
        return pytest.approx(chance, abs=3.5 * math.sqrt(chance * (1 - chance) / trials))

    assert win == close(expected.win)
    assert drops == [close(chance) for _, chance in expected.drops]
    variance = sum(chance * (number - expected.mean_rounds) ** 2 for number, chance in enumerate(expected.lengths, 1))
    assert mean_rounds == pytest.approx(expected.mean_rounds, abs=3.5 * math.sqrt(variance / trials))


def test_the_bound_for_exact_duels():
    assert solvable(Combatant("Unarmored"))
    assert not solvable(Combatant("Tall", safe_boxes=12))
    assert not solvable(foe("Alien"))
    assert solvable(foe("Troll", safe_boxes=7))
    assert not solvable(foe("Troll", safe_boxes=8))


def test_a_fight_that_cannot_end_is_reported():
    wall = Combatant("Wall", armor=(Armor("Stone", 11),), safe_boxes=19, regenerates=True)
    result = simulated([wall], [wall], 3)
    assert (result.endless, result.unfinished, result.lengths, result.median_rounds) == (True, 1, (), HORIZON)


def test_an_exact_duel_that_outlasts_the_horizon_is_reported():
    wall = Combatant("Wall", armor=(Armor("Stone", 11),), safe_boxes=16)
    result = duel(wall, wall)
    assert result.endless
    assert 0 < result.win < result.unfinished < 1
    assert result.win + result.loss + result.unfinished == pytest.approx(1)
    assert not duel(HERO, foe("Minion")).endless


def test_two_who_will_not_attack_never_finish():
    result = duel(replace(HERO, status=Status.RETREATING), foe("Rat", status=Status.RETREATING))
    assert (result.endless, result.unfinished) == (True, 1)


@pytest.fixture
def now(monkeypatch):
    """A clock that moves on a hundredth of a second whenever it is read."""
    readings = count()
    fake = SimpleNamespace(perf_counter=lambda: next(readings) / 100, sleep=lambda seconds: None)
    monkeypatch.setattr(clock, "time", fake)
    return fake.perf_counter


@pytest.mark.parametrize("foes", [[foe("Minion")] * 3, [foe("Villain")]], ids=["a group", "a duel that runs late"])
def test_the_work_stops_when_time_is_up(now, foes):
    result = forecast(seated([HERO], foes), seconds=5)
    assert 5 <= now() < 5.1
    assert not result.exact
    assert 1 < result.trials < 300
    assert result.margin > 0.03


def test_time_runs_out_where_the_monotonic_clock_stands_still(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0.0)
    assert forecast(seated([HERO] * 4, [foe("Troll")] * 4), seconds=0.01).trials < MAX_TRIALS


def test_one_fight_is_played_out_even_with_no_time(now):
    assert forecast(seated([HERO], [foe("Minion")] * 2), seconds=0).trials == 1


def test_a_seed_fixes_the_result_however_often_the_tables_start_afresh(monkeypatch):
    sides = [HERO] * 2, [foe("Troll"), foe("Minion")]
    first = simulated(*sides, 20)
    monkeypatch.setattr("u13core.odds.trial.MAX_STATES", 0)
    assert simulated(*sides, 20) == first != simulated(*sides, 20, seed=1)


def test_only_those_standing_take_part():
    down = replace(HERO, name="Down", wounds=(Wound(12, 12),))
    fled = foe("Dragon", status=Status.FLED)
    assert forecast(seated([down, HERO], [fled, foe("Rat")]), seconds=AMPLE) == duel(HERO, foe("Rat"))
    with pytest.raises(RuleError, match="no party"):
        forecast(seated([down], [foe("Rat")]))
    with pytest.raises(RuleError, match="no foe"):
        forecast(seated([HERO], [fled]))


def test_the_party_goes_for_the_frailest_foe_that_still_fights():
    foes = [foe("Rat", status=Status.RETREATING), foe("Troll"), foe("Villain"), foe("Minion")]
    assert in_order(foes) == foes[::-1]


def test_lengths_are_summed_up():
    result = Forecast.of(0.5, 0.5, 0, [0.05, 0.25, 0.3, 0.35, 0.05, 0], [], trials=100)
    assert (result.median_rounds, result.likely_rounds, len(result.lengths)) == (3, (2, 4), 5)
    assert result.mean_rounds == pytest.approx(3.1)
    assert result.margin == pytest.approx(0.5 - 0.4038, abs=1e-4)  # Wilson's interval for 50 in 100


def test_the_margin_is_not_zero_when_every_trial_went_one_way():
    assert Forecast.of(1, 0, 0, [1], [], trials=100).margin == pytest.approx(0.037, abs=1e-3)
