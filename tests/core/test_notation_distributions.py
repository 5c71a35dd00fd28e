"""Every way the dice can fall, put through the notation, gives the distribution that icepool computes."""

from collections import Counter
from fractions import Fraction

import pytest
from icepool import Die, d

from u13core.notation import roll

FUDGE_DIE = Die([-1, 0, 1])


class NeedsADie(Exception):
    pass


class Replay:
    def __init__(self, faces):
        self.faces = iter(faces)

    def randint(self, low, high):
        face = next(self.faces, None)
        if face is None:
            raise NeedsADie(range(low, high + 1))
        return face


def distribution(text, most_dice=9):
    """The chance of each total, over the rolls that take no more than this many dice."""
    chances = Counter()
    waiting = [((), 1)]
    while waiting:
        faces, ways = waiting.pop()
        try:
            chances[roll(text, Replay(faces)).lines[0].total] += Fraction(1, ways)
        except NeedsADie as need:
            (choices,) = need.args
            if len(faces) < most_dice:
                waiting += [((*faces, face), ways * len(choices)) for face in choices]
    return dict(chances)


def chances_of(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


CASES = {
    "3d6": 3 @ d(6),
    "d%": d(100),
    "4dF": 4 @ FUDGE_DIE,
    "4d4kh3": d(4).highest(4, 3),
    "3d6ph": d(6).lowest(3, 2),
    "4d4dh1dl1": d(4).middle(4, 2),
    "4d4kh3kl1": d(4).pool(4)[1],
    "2d4ro<=2": 2 @ d(4).reroll([1, 2], depth=1),
    "3d4mi2": 3 @ d(4).map(lambda face: max(face, 2)),
    "3d6>=5f1": 3 @ d(6).map(lambda face: (face >= 5) - (face == 1)),
    "3d4k>2": 3 @ d(4).map(lambda face: face * (face > 2)),
    "(d8 + 1) * d4 - d3": (d(8) + 1) * d(4) - d(3),
    "(d6 - 4) / d4": (d(6) - 4) // d(4),
    "bonus": d(12).highest(3, 2),
    "penalty": d(12).lowest(3, 2),
    "major": d(12),
    "greater": d(12).lowest(2, 1),
    "standard": d(12).lowest(3, 1),
}


@pytest.mark.parametrize("text", CASES)
def test_distribution(text):
    assert distribution(text) == chances_of(CASES[text])


@pytest.mark.parametrize(
    ("text", "expected"),
    [("2d4!", 2 @ d(4).explode(depth=5)), ("2d4!!kh1", d(4).explode(depth=5).highest(2, 1))],
)
def test_explosions_up_to_the_totals_that_six_dice_settle(text, expected):
    ours, theirs = distribution(text, most_dice=6), chances_of(expected)
    assert [ours.get(total) for total in range(12)] == [theirs.get(total) for total in range(12)]


def test_rerolling_for_ever_leaves_the_other_faces_even():
    ours = distribution("1d6r<=2", most_dice=4)
    settled = sum(ours.values())
    assert {total: chance / settled for total, chance in ours.items()} == chances_of(d(6).reroll([1, 2], depth="inf"))
