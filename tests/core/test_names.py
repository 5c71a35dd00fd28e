"""Finding a name as people type it."""

import pytest

from bot.ui.words import say
from tests.core.tabletop import refused
from u13core import RuleError
from u13core.combatant import Sheet
from u13core.names import SEPARATORS, completions, find, fold, listed, tidy

NAMES = [
    "Rat",
    "Rat king",
    "Goblin 1",
    "Goblin 10",
    "Éowyn",
    "D’Arcy",
    "Straße",
    "Ольга",
    "Οδυσσεύς",
    "ガイ",
    "カイ",
    "龍王",
]


def found(typed, names=NAMES):
    return find(typed, map(Sheet, names), "foe or ally here").name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("RAT", "Rat"),
        ("  rat   k", "Rat king"),
        ("goblin 1", "Goblin 1"),
        ("goblin1", "Goblin 1"),
        ("ＧＯＢＬＩＮ　１０", "Goblin 10"),
        ("𝐑𝐚𝐭", "Rat"),
        ("eo", "Éowyn"),
        ("E\u0301owyn", "Éowyn"),
        ("d'arcy", "D’Arcy"),
        ("STRASSE", "Straße"),
        ("оЛЬ", "Ольга"),
        ("ΟΔΥΣΣΕΥΣ", "Οδυσσεύς"),
        ("カ", "カイ"),
        ("ｶﾞｲ", "ガイ"),
        ("龍", "龍王"),
    ],
)
def test_an_exact_match_wins_and_then_a_unique_prefix(typed, name):
    assert found(typed) == name


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("gob", "could be Goblin 1 or Goblin 10"),
        ("king", "Did you mean Rat king?"),
        ("Eowin", "Did you mean Éowyn?"),
        ("Олга", "Did you mean Ольга?"),
        ("zzz", "no foe or ally here called “zzz”. Choose Rat, "),
        ("", "no foe or ally here called"),
    ],
)
def test_anything_else_is_refused_with_suggestions(typed, message):
    with pytest.raises(RuleError) as refusal:
        found(typed)
    assert message in say(refusal.value)


def test_with_no_candidates_there_is_nothing_to_suggest():
    with refused(r"called “Rat”\.$"):
        found("Rat", [])


@pytest.mark.parametrize(("one", "other"), [("Йен", "Иен"), ("कि", "क"), ("ガイ", "カイ")])
def test_marks_that_make_another_letter_are_kept(one, other):
    assert fold(one) != fold(other)


def test_tidying_leaves_one_visible_line():
    assert tidy(" Sir\n\u202eBob\u200b\x00\u3164 ") == "Sir Bob"
    assert tidy("👩\u200d🚀") == "👩\u200d🚀"


def test_completions_put_prefixes_first():
    assert completions("RA", ["Giant rat", "Orc", "Rat", "Rat"]) == ["Rat", "Giant rat"]


def test_tidying_twice_changes_nothing_more():
    """Found by fuzzing: taking out a control character can leave an accent beside its letter."""
    assert tidy("Shi\b\u0311") == tidy(tidy("Shi\b\u0311")) == "Sh\u020b"


@pytest.mark.parametrize("between", [*SEPARATORS, " and ", " & ", " + ", " / ", " · ", ", and "])
def test_a_list_of_names_takes_every_separator(between):
    assert list(listed(f"علي{between}حسن", lambda name: False)) == ["علي", "حسن"]


def test_a_whole_name_may_hold_a_separator():
    assert list(listed("AC/DC / Half 1/2", "AC/DC".__eq__)) == ["AC/DC", "Half 1/2"]
