import random

import pytest

from u13core import item_names
from u13core.combatant import Item
from u13core.errors import RuleError, Unclear


def read(typed, *carried, count=None):
    return [(item.count, item.name) for item in item_names.read(typed, [Item(name) for name in carried], count)]


def readings(typed, *carried, count=None):
    with pytest.raises(Unclear) as asked:
        read(typed, *carried, count=count)
    return [read(reading.text, *carried, count=count) for reading in asked.value.readings]


@pytest.mark.parametrize(
    ("typed", "count", "name"),
    [
        *((f"1{mark}000 gold", 1000, "gold") for mark in (" ", ",", ".", "'", "\u202f", "")),
        ("12 500 gold pieces", 12500, "gold pieces"),
        ("2k gp", 2000, "gp"),
        ("two hundred gold", 200, "gold"),
        ("twenty-five arrows", 25, "arrows"),
        ("2 dozen eggs", 24, "eggs"),
        ("a torch", 1, "torch"),
        ("some rope", 1, "rope"),
        ("1 healing potion", 1, "healing potion"),
        ("3 healing potions", 3, "healing potions"),
        ("3 10 ft poles", 3, "10 ft poles"),
        ("2 gallons of oil", 2, "gallons of oil"),
        ("5 x gallon keg", 5, "gallon keg"),
        ("x3 torch", 3, "torch"),
        ("Arrow x 20", 20, "Arrow"),
        ("2 xylophones", 2, "xylophones"),
        ("Rope (silk, 50 ft)", 1, "Rope (silk, 50 ft)"),
        ("Flint and steel", 1, "Flint and steel"),
        ("Tent", 1, "Tent"),
        ("“5 gallon keg”", 1, "5 gallon keg"),
    ],
)
def test_what_has_one_sensible_reading_is_read(typed, count, name):
    assert read(typed) == [(count, name)]


@pytest.mark.parametrize(
    "typed", ["3 gp 5 sp", "3gp 5sp", "3 gp, 5 sp", "3 gp and five sp", "3 gp، 5 sp", "gp x3; sp x5"]
)
def test_a_list_in_which_each_has_its_count(typed):
    assert read(typed) == [(3, "gp"), (5, "sp")]


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("5 gallon keg", [[(5, "gallon keg")], [(1, "5 gallon keg")]]),
        ("7 league boots", [[(7, "league boots")], [(1, "7 league boots")]]),
        ("Key 12", [[(12, "Key")], [(1, "Key 12")]]),
        ("+1 sword", [[(1, "sword")], [(1, "+1 sword")]]),
        ("2 100 gp gems", [[(2, "100 gp gems")], [(2100, "gp gems")]]),
        ("Rope, silk", [[(1, "Rope"), (1, "silk")], [(1, "Rope, silk")]]),
        ("2 torches and rope", [[(2, "torches"), (1, "rope")], [(2, "torches and rope")]]),
        ("2 ropes, 5 gallon keg", [[(2, "ropes"), (5, "gallon keg")], [(2, "ropes"), (1, "5 gallon keg")]]),
    ],
)
def test_what_has_several_is_asked_about(typed, meanings):
    assert readings(typed) == meanings


def test_a_name_that_is_on_the_sheet_needs_no_question():
    assert read("5 gallon keg", "5 gallon keg") == [(1, "5 gallon keg")]
    assert read("5 gallon keg", "gallon keg") == [(5, "gallon keg")]
    assert read("2 Rope, silk", "Rope, silk") == [(2, "Rope, silk")]


def test_a_count_in_both_places_is_asked_about():
    assert readings("20 arrows", count=20) == [[(20, "arrows")], [(20, "20 arrows")]]
    assert read("5 gallon keg", count=2) == [(2, "5 gallon keg")]


@pytest.mark.parametrize("typed", ["-5 gold", "2.5 gold", "2d6 gold", "1/2 loaf", "3-4 eggs", "12", ",", " "])
def test_what_is_no_count_is_refused(typed):
    with pytest.raises(RuleError):
        read(typed)


def test_any_text_is_read_or_refused_and_answers_end_the_questions():
    pieces = [
        "1",
        "20",
        "000",
        "two",
        "a",
        "x",
        "×",
        " ",
        " ",
        " ",
        ",",
        "and",
        "gp",
        "keg",
        "ft",
        '"',
        "“",
        "(",
        ")",
        "+",
    ]
    source = random.Random(13)
    for _ in range(3000):
        typed = "".join(source.choices(pieces, k=source.randint(1, 9)))
        for _ in range(6):
            try:
                read(typed)
            except Unclear as asked:
                typed = source.choice(asked.readings).text
                continue
            except RuleError:
                pass
            break
        else:
            pytest.fail(f"still asking about {typed!r}")
