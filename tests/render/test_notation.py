import random

import pytest

from bot.features.dice.views.notation import card_lines, log_line, pointer, roll_lines
from tests.core.test_notation import Middling, rolled
from u13core.events import FreeRoll
from u13core.notation import NotationError, roll
from u13core.pending import Who


@pytest.mark.parametrize(
    ("text", "faces", "lines"),
    [
        ("bonus", [5, 7, 11], ["3d12kh2 [7, 11 (not ~~5~~)] = **18**"]),
        ("(d6! + d4) * 2", [6, 1, 3], ["(1d6! [6!, 1] + 1d4 [3]) × 2 = **20**"]),
        ("4dF", [-1, -1, 0, 1], ["4dF [−, −, 0, +] = **-1**"]),
        ("3d6>=5f1", [6, 3, 1], ["3d6≥5f1 [6✓, 3, 1✗] = **0**"]),
        ("{d6,d8}kh1", [2, 7], ["{1d6 [not ~~2~~], 1d8 [7]}kh1 = **7**"]),
        ("2x d8", [3, 8], ["1d8 [3] = **3**", "1d8 [8] = **8**"]),
        ("2 + 2", [], ["2 + 2 = **4**"]),
    ],
)
def test_every_die_is_shown(text, faces, lines):
    assert roll_lines(rolled(text, *faces)) == lines


def event(text, *faces, comment=""):
    return FreeRoll(Who(0, "Ann", 1), text, rolled(text, *faces), comment)


@pytest.mark.parametrize(
    ("text", "faces", "lines"),
    [
        ("d20+5 to hit", [9], ["🎲 **Ann** rolls: to hit", "1d20 [9] + 5 = **14**"]),
        ("d8 [cut] + 2 [Str]", [3], ["🎲 **Ann** rolls", "1d8 [3] *cut* + 2 *Str* = **5**"]),
        ("d20 hit; d6 harm", [9, 2], ["🎲 **Ann** rolls", "hit: 1d20 [9] = **9**", "harm: 1d6 [2] = **2**"]),
        (
            "2x d20+5>=15",
            [10, 9],
            [
                "🎲 **Ann** rolls 2 times",
                "✅ reaches 15: 1d20 [10] + 5 = **15**",
                "❌ falls short of 15: 1d20 [9] + 5 = **14**",
            ],
        ),
    ],
)
def test_a_card_shows_comments_labels_and_targets(text, faces, lines):
    assert card_lines(event(text, *faces)) == lines


def test_the_log_line_has_both_comments():
    assert log_line(event("d6 fire", 4, comment="trap")) == "**Ann** rolls: fire · trap: 1d6 [4] = **4**"


def test_comments_and_labels_stay_text():
    shown = "\n".join(card_lines(event("d6 [**a** <@1>] # # @everyone; d6 # > `b`", 1, 2)))
    assert shown.split("\n")[1:] == [
        "\\# @\u200beveryone: 1d6 [1] *\\*\\*a\\*\\* <\u200b@\u200b1>* = **1**",
        "\\> \\`b\\`: 1d6 [2] = **2**",
    ]


def test_a_long_roll_says_how_many_dice_are_left_out():
    assert roll_lines(roll("100d6 + d4", Middling()), 48) == ["100d6 [3, 3, 3, … 97 more] + 1d4 [2] = **302**"]


@pytest.mark.parametrize("limit", [500, 1500])
@pytest.mark.parametrize(
    "text", ["1000d1000000", "20 50d100kh1", "20x" + "+".join(["d%"] * 50), "300d6!!", "20 rolls of " + "1+" * 90 + "1"]
)
def test_long_results_fit_and_keep_their_totals(text, limit):
    result = roll(text, random.Random(1))
    lines = roll_lines(result, limit)
    assert len("\n".join(lines)) <= limit
    for shown, line in zip(lines, result.lines, strict=True):
        assert shown.endswith(f"= **{line.total}**")
        assert shown.count("~~") % 2 == 0


def pointed(text):
    with pytest.raises(NotationError) as refusal:
        roll(text, Middling())
    opening, shown, caret, closing = pointer(refusal.value).split("\n")
    assert opening == closing == "```"
    return shown, caret.index("^")


def test_the_caret_is_under_the_trouble():
    assert pointed("2d6 kq10") == ("2d6 kq10", 4)
    assert pointed("2d6 +") == ("2d6 +", 5)
    assert pointed("２ｄ６\nkq10") == ("2d6 kq10", 4)


def test_a_long_text_is_cut_to_a_phone_around_the_trouble():
    shown, column = pointed("1+" * 40 + "1 fire and a good deal more")
    assert len(shown) <= 30
    assert shown[0] == shown[-1] == "…"
    assert shown[column:].startswith("fire")


def test_nothing_typed_can_leave_the_code_block():
    shown, _ = pointed("d6 ```\n@everyone \u202e")
    assert shown == "d6 ''' ?everyone ?"
