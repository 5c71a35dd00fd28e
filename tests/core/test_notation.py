"""What each piece of notation does to known dice, and how it is spelled back."""

import pytest

from u13core.notation import FUDGE, Die, roll


class Script:
    """Gives these faces in turn, and remembers what was asked for."""

    def __init__(self, *faces):
        self.faces = list(faces)
        self.asked = []

    def randint(self, low, high):
        self.asked.append((low, high))
        assert low <= self.faces[0] <= high
        return self.faces.pop(0)


class Middling:
    def randint(self, low, high):
        return (low + high) // 2


def rolled(text, *faces):
    dice = Script(*faces)
    result = roll(text, dice)
    assert not dice.faces, "some dice were never asked for"
    return result


def dice_of(result):
    return [die for part in result.lines[0].parts for die in part.dice]


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d20", [17], 17),
        ("3d6", [1, 2, 6], 9),
        ("d%", [100], 100),
        ("4dF", [-1, -1, 0, 1], -1),
        # Keep and drop
        ("4d6kh3", [2, 6, 1, 4], 12),
        ("4d6k3", [2, 6, 1, 4], 12),
        ("4d6kl2", [2, 6, 1, 4], 3),
        ("4d6dh1", [2, 6, 1, 4], 7),
        ("4d6ph2", [2, 6, 1, 4], 3),
        ("4d6dl1", [2, 6, 1, 4], 12),
        ("4d6pl2", [2, 6, 1, 4], 10),
        ("4d6d1", [2, 6, 1, 4], 12),
        ("4d6kh", [2, 6, 1, 4], 6),
        ("4d6k", [2, 6, 1, 4], 6),
        ("4d6kl", [2, 6, 1, 4], 1),
        ("4d6dh", [2, 6, 1, 4], 7),
        ("4d6pl", [2, 6, 1, 4], 12),
        ("4d6dhdl", [2, 6, 1, 4], 6),
        ("4d6kh3kl1", [2, 6, 1, 4], 2),
        ("4d6kl3kh1", [2, 6, 1, 4], 4),
        ("4d6k>2", [2, 6, 1, 4], 10),
        ("4d6k>=2", [2, 6, 1, 4], 12),
        ("4d6p1", [2, 6, 1, 1], 8),
        ("4dFkh2", [-1, 1, 0, 0], 1),
        # Explosions
        ("2d6!", [6, 3, 6, 1], 16),
        ("2d6!5", [6, 5, 2], 13),
        ("2d6!>=5", [6, 5, 2, 1], 14),
        ("1d6!5!6", [5, 6, 1], 12),
        ("1d6e6", [6, 6, 1], 13),
        ("1d6e>4", [5, 4], 9),
        ("1d6ie4", [4, 6, 1], 11),
        ("1d6!p", [6, 6, 3], 13),
        ("2d6ra6", [6, 6, 6], 18),
        ("2d6!kh1", [6, 3, 4], 6),
        ("2d6!!kh1", [6, 3, 4], 10),
        ("2d6kl1!", [6, 3], 3),
        ("2d6!pl1", [6, 3, 4], 10),
        # Rerolls
        ("1d6r1", [1, 1, 4], 4),
        ("1d6r", [1, 2], 2),
        ("1d6r=2", [1], 1),
        ("1d6ro1", [1, 1], 1),
        ("1d6r<=2", [2, 1, 3], 3),
        ("1d6ro<=2", [2, 1], 1),
        ("1d6rr<2", [1, 2], 2),
        ("1d6ir2", [2, 1, 3], 3),
        ("1d6r1r2", [2, 1, 2, 5], 5),
        ("1d6r1!", [1, 6, 1], 7),
        ("1d6!r1", [6, 1, 2], 8),
        ("2d6mi3", [1, 5], 8),
        ("2d6ma3", [1, 5], 4),
        # Successes
        ("4d10>=7", [7, 8, 6, 1], 2),
        ("4d10<=6", [7, 8, 6, 1], 2),
        ("4d10=8", [7, 8, 6, 1], 1),
        ("4d10t7", [7, 8, 6, 1], 2),
        ("4d10>=7f2", [7, 8, 2, 1], 1),
        ("4d10 t7 f2", [7, 8, 2, 1], 0),
        ("4d10 f2 t7", [7, 8, 2, 1], 0),
        ("2d10>=7f2 + 1d10t7", [7, 1, 8], 2),
        ("2d10 t8 ie10", [10, 3, 9], 2),
        ("3d10>=7kl2", [7, 8, 9], 2),
        ("2d6!!t8", [6, 5, 2], 1),
        ("2dF=-1", [-1, 1], 1),
        # Arithmetic
        ("1d6 + 2 * 3", [4], 10),
        ("(1d6 + 2) * 3", [4], 18),
        ("1d6x10", [4], 40),
        ("10 - 1d4 - 1d6", [3, 2], 5),
        ("-1d6 + 1", [4], -3),
        ("2 * -1d6", [4], -8),
        ("1d6 - -2", [4], 6),
        ("1d6 / 2", [5], 2),
        ("-1d6 / 2", [5], -3),
        ("1d6 / 2 + 1d6 / 2", [5, 3], 4),
        ("1d6 // 2 + 1d6 // 2", [5, 3], 3),
        ("1d6 * 1.5", [5], 7),
        ("1d20 % 3", [11], 2),
        ("ceil(1d6 / 2)", [5], 3),
        ("round(1d6 / 2)", [5], 3),
        ("floor(1d6 / 2) * 2", [5], 4),
        ("abs(1d6 - 6)", [2], 4),
        ("2 x 3", [], 6),
        # A choice among rolls
        ("{1d6,1d8}kh1", [5, 3], 5),
        ("{1d6, 1d8}kl", [5, 3], 3),
        ("{2d6+1, 1d8, 7}dl1 + 1", [1, 2, 8], 16),
        ("{1d6, 1d8}", [5, 3], 8),
        ("{{d4,d4}kl1, d6}kh1", [4, 1, 2], 2),
        ("d(66)", [60], 60),
        # The game's words
        ("bonus", [5, 7, 11], 18),
        ("normal", [5, 7], 12),
        ("penalty", [12, 12, 10], 22),
        ("major", [9], 9),
        ("greater", [7, 4], 4),
        ("standard", [7, 4, 2], 2),
        ("major + greater + 1", [9, 7, 4], 14),
    ],
)
def test_totals(text, faces, total):
    assert [line.total for line in rolled(text, *faces).lines] == [total]


@pytest.mark.parametrize("text", ["3 2d6+1", "3x2d6+1", "3 X 2d6 + 1", "3#2d6+1", "3 rolls of 2d6+1"])
def test_repeats_roll_afresh(text):
    result = rolled(text, 1, 2, 3, 4, 5, 6)
    assert [line.total for line in result.lines] == [4, 8, 12]
    assert result.reading == "3 rolls of 2d6 + 1"


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("2D12KL1", "2d12kl1"),
        ("3d12k2", "3d12kh2"),
        ("  4 d 6  PL ", "4d6dl1"),
        ("4 D f", "4dF"),
        ("4dFra", "4dFra"),
        ("4dFie", "4dF!"),
        ("4dFp0", "4dFp=0"),
        ("d%", "1d100"),
        ("BONUS", "3d12kh2"),
        ("2 Standard", "2 rolls of 3d12kl1"),
        ("2xgreater", "2 rolls of 2d12kl1"),
        ("2 (d6+1)", "2 rolls of (1d6 + 1)"),
        ("2*d6", "2 × 1d6"),
        ("d6/2", "floor(1d6 / 2)"),
        ("/roll dice: 2d6", "2d6"),
        ("!r 2d6", "2d6"),
        # Where dialects differ, the reading says which way it went.
        ("2d6ro<=3", "2d6ro≤3"),
        ("2d6rr<3", "2d6r≤2"),
        ("6d10>=7", "6d10≥7"),
        ("3d6 e6", "3d6!"),
        ("3d6!>=5", "3d6!≥5"),
        ("3d6 ie t5", "3d6!6≥5"),
        ("8d6d4", "8d6dl4"),
        ("4d10 f2 t7", "4d10≥7f≤2"),
        # Other letters for a die, advantage, targets and lists
        *((text, "1d6") for text in ("1w6", "к6", "1 W 6", "k6", "1T6")),
        ("2xw6", "2 rolls of 1d6"),
        ("d00", "1d100"),
        *((text, "2d20kh1 + 5") for text in ("1d20+5 adv", "d20adv+5", "adv d20+5", "d20+5 with advantage")),
        ("1 [a] + d4 + d20 + d20 DIS", "1 + 1d4 + 2d20kl1 + 1d20"),
        ("1d20+5>=15", "(1d20 + 5) ≥ 15"),
        ("1d20+5 >= 15 adv", "(2d20kh1 + 5) ≥ 15"),
        ("1d20+1d4>15", "(1d20 + 1d4) > 15"),
        ("1d20>=15", "(1d20) ≥ 15"),
        ("d%<=45", "(1d100) ≤ 45"),
        ("1d20t15", "1d20t15"),
        ("3d6>=5 + 2d8>=5", "3d6≥5 + 2d8≥5"),
        ("2k6+1k4", "2d6 + 1d4"),
        ("2 d6 + 3", "2d6 + 3"),
        ("3 + d20", "3 + 1d20"),
        ("4d6 d1", "4d6dl1"),
        ("3d6!>6", "3d6!≥6"),
        ("1d20؛ 2d6، 1d4", "1d20; 2d6; 1d4"),
        ("3d6<=10", "(3d6) ≤ 10"),
        ("bonus>=14", "(3d12kh2) ≥ 14"),
        ("1d20+5; 2x 2d6+3;", "1d20 + 5; 2 rolls of 2d6 + 3"),
        ("1d20, 2d6", "1d20; 2d6"),
        ("3d6 ! kh2", "3d6!kh2"),
        ("2d6! fire", "2d6!"),
        ("2d6 ! fire", "2d6"),
        # What keyboards substitute
        ("2d6 − 1", "2d6 - 1"),
        ("2d6 – 1", "2d6 - 1"),
        ("2d6—1", "2d6 - 1"),
        ("2d6×2÷3", "floor(2d6 × 2 / 3)"),
        ("2d6\u00a0+\u20093", "2d6 + 3"),
        ("\u200e2d6\u200b+3\ufeff", "2d6 + 3"),
        ("２Ｄ６＋（３）", "2d6 + (3)"),
        ("٢d٦", "2d6"),
        ("2д6", "2d6"),
        ("2d6❗\ufe0f", "2d6!"),
        ("2d6‼\ufe0f", "2d6!!"),
        ("6d10≥7", "6d10≥7"),
        ("2d6 + 3. ", "2d6 + 3"),
    ],
)
def test_readings(text, reading):
    assert roll(text, Middling()).reading == reading


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("1d20+5 To Hit", "To Hit"),
        ("2d6 # fire + 1d4; kq1", "fire + 1d4; kq1"),
        ("2d6 !poison", "poison"),
        ("2d6: fire", "fire"),
        ("(Fireball) 8d6", "Fireball"),
        ("[Fireball] 2x 8d6 at the orcs", "Fireball at the orcs"),
        ("1d20+5 w 2 swords", "w 2 swords"),
        ("d20 climb the highest tower", "climb the highest tower"),
        ("8d6 take that", "take that"),
        ("2d12 klaxon", "klaxon"),
        ("2d6 d'acide", "d'acide"),
        ("1d20 к атаке", "к атаке"),
        ("２ｄ６火", "火"),
        ("2d4 greater healing", "greater healing"),
        ("8d6 fireball (level 3)", "fireball (level 3)"),
        ("1d20 adv round 2", "round 2"),
        ("2d6 [fire] @Bob", "@Bob"),
    ],
)
def test_words_after_a_roll_are_its_comment(text, comment):
    assert roll(text, Middling()).comment == comment


@pytest.mark.parametrize(("sign", "met"), [(">=", "011"), (">", "001"), ("<=", "110"), ("<", "100"), ("=", "010")])
def test_a_target_is_compared_with_each_total(sign, met):
    lines = rolled(f"3x d20+5{sign}15", 9, 10, 11).lines
    assert "".join(str(int(line.target.met_by(line.total))) for line in lines) == met


def test_each_die_is_drawn_once_from_left_to_right():
    dice = Script(6, 2, 50, 0, 3)
    roll("d6! + d% + dF - major", dice)
    assert dice.asked == [(1, 6), (1, 6), (1, 100), (-1, 1), (1, 12)]


def test_every_die_is_kept_in_the_order_rolled():
    assert dice_of(rolled("3d6r1!kh2", 1, 6, 3, 2, 5)) == [
        Die(1, counted=False),
        Die(6, mark="!"),
        Die(3, counted=False),
        Die(2, counted=False),
        Die(5),
    ]


def test_the_dice_of_a_roll_that_is_not_picked_are_dropped():
    assert [die.counted for die in dice_of(rolled("d4 + {2d6 [a] + 1 [b], d8}kh1", 1, 2, 2, 8))] == [1, 0, 0, 1]


def test_of_equal_dice_the_earlier_stays():
    for text in ("3d6kh2", "3d6kl2", "3d6dh", "3d6dl"):
        assert [die.counted for die in dice_of(rolled(text, 4, 4, 4))] == [True, True, False]


def test_marks_say_what_a_die_counts_as():
    assert dice_of(rolled("1d6!!", 6, 6, 2)) == [Die(6, mark="!"), Die(6, mark="!"), Die(2, mark="→14")]
    assert dice_of(rolled("1d6!p", 6, 6, 2)) == [Die(6, mark="!"), Die(6, mark="!→5"), Die(2, mark="→1")]
    assert dice_of(rolled("3d6>=5f1", 5, 3, 1)) == [Die(5, mark="✓"), Die(3), Die(1, mark="✗")]


def test_faces_lists_dropped_dice_too_and_only_the_sides_asked_for():
    result = rolled("2 greater + d6 + dF", 7, 4, 6, 1, 12, 1, 2, -1)
    assert result.faces(12) == (7, 4, 12, 1)
    assert result.faces(FUDGE) == (1, -1)
