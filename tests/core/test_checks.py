"""Edges, dice and outcomes."""

from dataclasses import replace

import pytest

from tests.core.tabletop import HERO, JALICE, Loaded, refused
from u13core import Edge, Outcome, check
from u13core.checks import Step, Terms
from u13core.combatant import Skill
from u13core.condition import Condition, Scope
from u13core.dice import read_faces
from u13core.house_rules import HouseRules
from u13core.terms import attack_terms, defense_terms, skill_terms


@pytest.mark.parametrize(
    ("level", "difficulty", "edge", "kept"),
    [
        (1, 0, Edge.BONUS, (11, 7)),
        (40, -3, Edge.BONUS, (11, 7)),
        (0, 0, Edge.NORMAL, (5, 11)),
        (3, 3, Edge.NORMAL, (5, 11)),
        (-1, 0, Edge.PENALTY, (5, 7)),
        (3, 40, Edge.PENALTY, (5, 7)),
    ],
)
def test_only_the_sign_of_the_gap_picks_the_dice_and_nothing_is_added(level, difficulty, edge, kept):
    rolled = check(Loaded(5, 11, 7), level, difficulty)
    assert (rolled.terms.edge, rolled.roll.kept, rolled.total) == (edge, kept, sum(kept))
    assert len(rolled.roll.faces) == (2 if edge is Edge.NORMAL else 3)


def test_difficulty_is_0_unless_stated():
    assert [Edge.of(level) for level in (-1, 0, 1)] == [Edge.PENALTY, Edge.NORMAL, Edge.BONUS]


def test_a_skill_not_on_the_sheet_is_0():
    assert (JALICE.level("first aid"), JALICE.level("Stealth"), JALICE.level("First")) == (1, 0, 0)


@pytest.mark.parametrize("spelling", ["First-aid", "FirstAid", "first_aid", "FIRST  AID"])
def test_a_skill_counts_however_its_words_are_joined(spelling):
    assert replace(JALICE, skills=(Skill(spelling, 2),)).level("First Aid") == 2


def test_the_exact_spelling_of_a_skill_wins():
    assert replace(JALICE, skills=(Skill("FirstAid", 2), Skill("First Aid", 1))).level("first aid") == 1


def test_outcomes():
    expected = [Outcome.FAILURE] * 11 + [Outcome.THIRTEEN] + [Outcome.SUCCESS] * 10 + [Outcome.CRITICAL]
    assert [Outcome.of(total) for total in range(2, 25)] == expected


def test_a_13_fails_unless_accepted():
    rolled = check(Loaded(6, 7))
    answers = [replace(rolled, accepted=accepted) for accepted in (None, False, True)]
    assert [(c.open, c.succeeded) for c in answers] == [(True, False), (False, False), (False, True)]


@pytest.mark.parametrize(
    ("level", "steps", "edge"),
    [
        (0, [1], Edge.BONUS),
        (1, [1], Edge.BONUS),
        (1, [-1], Edge.NORMAL),
        (9, [-1, -1], Edge.PENALTY),
        (-1, [-1, -1], Edge.PENALTY),
        (1, [1, -1], Edge.BONUS),
        (1, [-1, 1], Edge.BONUS),
    ],
)
def test_circumstances_move_the_edge_a_step_each_in_any_order(level, steps, edge):
    assert Terms.of("", level, 0, [Step("mud", step) for step in steps]).edge is edge


@pytest.mark.parametrize(("level", "edge"), [(5, Edge.NORMAL), (0, Edge.PENALTY), (-1, Edge.PENALTY)])
def test_a_called_shot_is_one_step_down_from_any_edge(level, edge):
    assert Terms.of("", level, called_shot=True).edge is edge


def test_a_called_shot_costs_the_bonus_however_many_conditions_help():
    assert Terms.of("", 1, 0, [Step("blessed", 1)], called_shot=True).edge is Edge.NORMAL


def test_a_chosen_edge_overrides_skill_and_conditions_but_not_a_called_shot():
    assert Terms.of("", -1, 0, [Step("mud", -1)], chosen=Edge.BONUS).edge is Edge.BONUS
    assert Terms.of("", -1, chosen=Edge.BONUS, called_shot=True).edge is Edge.NORMAL


@pytest.mark.parametrize(
    ("scope", "own", "opponents"),
    [
        (Scope.ATTACK, ["penalty", "normal", "normal"], ["normal", "bonus"]),
        (Scope.DEFENSE, ["normal", "penalty", "normal"], ["bonus", "normal"]),
        (Scope.ALL, ["penalty", "penalty", "penalty"], ["bonus", "bonus"]),
    ],
)
def test_a_condition_hinders_its_bearer_and_helps_the_opponent(scope, own, opponents):
    well = replace(HERO, fighting=0)
    ill = replace(JALICE, conditions=(Condition("Dazed", -1, scope),))
    assert [attack_terms(ill, well).edge, defense_terms(ill, well).edge, skill_terms(ill, "Lore").edge] == own
    assert [attack_terms(well, ill).edge, defense_terms(well, ill).edge] == opponents


@pytest.mark.parametrize(
    ("faces", "flagged"), [((9, 10), False), ((10, 10), True), ((11, 12), True), ((12, 12), False)]
)
def test_an_ordinary_hit_of_20_or_more_is_flagged(faces, flagged):
    assert check(Loaded(*faces)).favored is flagged


def test_a_called_shot_is_not_flagged():
    assert not Terms.of("", 1, called_shot=True).roll(Loaded(11, 11)).favored


def test_doubles_are_among_the_dice_that_count_and_change_nothing():
    assert check(Loaded(2, 8, 8), 1).doubles
    assert not check(Loaded(2, 2, 8), 1).doubles
    assert check(Loaded(1, 1)).outcome is Outcome.FAILURE
    assert not HouseRules().doubles


@pytest.mark.parametrize("text", ["5 7 11", "5,7,11", " [5 + 7 + 11] ", "5, 7 AND 11", "５、７、１１", "05/07/11"])
def test_real_dice_are_read_as_typed(text):
    assert read_faces(text) == (5, 7, 11)


@pytest.mark.parametrize("text", ["", "0", "13", "-5", "1 2 3 4", "five", "2d12", "²", "9" * 5000])
def test_what_is_not_real_dice_is_refused(text):
    with refused("from 1 to 12"):
        read_faces(text)
