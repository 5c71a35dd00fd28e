"""A roll that can be read in two ways is asked about, and each answer is a spelling that needs no question."""

import pytest

from bot.ui.words import say
from tests.core.test_notation import Script
from u13core.errors import Unclear
from u13core.notation import read, roll


@pytest.mark.parametrize(
    ("text", "spellings"),
    [
        ("2d20 take highest", ["2d20kh1", "2d20 # take highest"]),
        ("4d6 remove lowest", ["4d6dl1", "4d6 # remove lowest"]),
        ("4d6 top 3", ["4d6kh3", "4d6 # top 3"]),
        ("4d6+2, drop the lowest die", ["4d6dl1+2", "4d6+2 # drop the lowest die"]),
        ("5d6 (keep two worst) luck", ["5d6kl2 luck", "5d6 # (keep two worst) luck"]),
        ("2d6 plus three", ["2d6 + 3", "2d6 # plus three"]),
        ("1d20 minus 2 to hit", ["1d20 - 2 to hit", "1d20 # minus 2 to hit"]),
        ("2d6 e poi fuggo", ["2d6e poi fuggo", "2d6 # e poi fuggo"]),
        ("d66", ["d6*10 + d6", "d(66)"]),
        ("2d66*2", ["(2d6*10 + 2d6)*2", "2d(66)*2"]),
        ("d666", ["d6*100 + d6*10 + d6", "d(666)"]),
        ("6d10>7", ["6d10>=7", "6d10>=8", "(6d10)>7"]),
        ("1d20>15", ["1d20>=15", "1d20>=16"]),
        ("2d6ro<3", ["2d6ro<=3", "2d6ro<=2"]),
        ("8d6 d4", ["8d6 dl4", "8d6 + d4"]),
        ("1d20+5 d4", ["1d20+5d4", "1d20+5 + d4"]),
        ("3 +d20", ["3 + d20", "3x 2d20kh1"]),
        ("-d20+1", ["-1d20+1", "2d20kl1+1"]),
        ("2 d20", ["2d20", "2x d20"]),
        ("5k3", ["5d3", "5d10kh3"]),
        ("4d6r2", ["4d6r=2", "4d6ro<=2"]),
        ("3d6e5", ["3d6e=5", "3d6e>=5"]),
        ("2d6+1d8>=7", ["(2d6+1d8)>=7", "2d6+1d8t7"]),
        ("５ｋ３ fire", ["5d3 fire", "5d10kh3 fire"]),
        ("5k3; 4d6r2", ["5d3; 4d6r=2", "5d3; 4d6ro<=2", "5d10kh3; 4d6r=2", "5d10kh3; 4d6ro<=2"]),
    ],
)
def test_each_reading_is_offered_and_no_die_is_drawn(text, spellings):
    with pytest.raises(Unclear) as asked:
        roll(text, Script())
    assert [(each.label, each.text) for each in asked.value.readings] == list(zip(spellings, spellings, strict=True))
    assert say(asked.value).endswith("Choose what to roll.")
    assert all(map(read, spellings))


def test_long_readings_are_labelled_by_where_they_differ():
    with pytest.raises(Unclear) as asked:
        read("1+" * 50 + "8d6 d4")
    assert [each.label for each in asked.value.readings] == ["…1+1+1+8d6 dl4", "…1+1+1+8d6 + d4"]
