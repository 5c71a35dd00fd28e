"""Text that cannot be rolled is refused at the right spot, and no text does anything worse."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ui.words import say
from tests.core.test_notation import Middling, Script
from u13core.errors import RuleError, Unclear
from u13core.notation import MAX_LENGTH, NotationError, limits, read, roll

QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("marked", "hint"),
    [
        ("|", "nothing to roll"),
        ("2d6 +|", "ends too soon"),
        ("2d|", "number of sides"),
        *((f"4d6 |{typo}", "mistyped modifier") for typo in ("kq1", "kq", "hk3", "khh3", "max3", "keep3")),
        ("2d12|kq1", "not dice notation"),
        ("4d6 |reroll ones", "more of the roll"),
        ("4d6 |strength, keep the best", "more of the roll"),
        ("6d10 |count successes", "more of the roll"),
        ("2d6, |doubled", "more of the roll"),
        ("3d10 |c f1 t8", "mistyped modifier"),
        ("|(adv) d20", "part of the roll"),
        ("1d12+2 |t8", "right after the dice"),
        ("1d20+5 |t15", "right after the dice"),
        ("4d6+2 |k3", "right after the dice"),
        ("4d6+2|k3", "right after the dice"),
        ("4d6kh1|kl1", "already dropped"),
        ("|{4d6}kh3", "two or more rolls"),
        ("{d6,d8}|kh3", "two or more rolls"),
        ("{d6,d8}|>=4", "before a target"),
        ("|d66+d66+d66", "66 sides"),
        ("1d8 |slashing + 2d6 fire", "more of the roll"),
        ("1d20 |to hit +5", "more of the roll"),
        ("1d20 |stealth adv", "more of the roll"),
        ("1d20 |advantge", "more of the roll"),
        ("1d20 adv |dis", "more of the roll"),
        ("2d12 |bonus attack", "whole roll"),
        ("3 |goblins", "not dice notation"),
        ("1d20 + |strength", "Words go after"),
        ("1d20 hit; |damage 1d8", "Words go after"),
        ("adv|", "1d20 adv"),
        ("2d12 |adv", "one plain d20"),
        ("1d6 |[fire", "square brackets"),
        ("1d6[a]|[b]", "square brackets"),
        ("1d8! |d6", "with +"),
        ("2d6!|d4", "with +"),
        ("4d6r|!=5", "disagree on !="),
        ("d20+5>=|", "whole number"),
        ("d20+5>=15|>=3", "one target"),
        ("2d6 |1d8", "sign is missing"),
        ("3d6 |d% + 2", "sign is missing"),
        ("3d6 |dF", "sign is missing"),
        ("2|(1d6)", "sign is missing"),
        ("1d2 |0", "sign is missing"),
        ("2d6 |d8", "with +"),
        ("2d6|²", "not dice notation"),
        ("2d6|^2", "Powers"),
        ("d6 + 1|,5", "decimal takes a point"),
        ("d6 + |1.000", "thousands"),
        ("|1.5d6", "whole number"),
        ("(1+1)|d6", "plain number"),
        ("|(2d6 + 1", "never closed"),
        ("2d6|)", "never opened"),
        ("4d6 + 2|kh3", "right after the dice"),
        ("(d20 + 5 |>= 15)", "at its end"),
        ("2d6|>7f1", "not the total"),
        ("2d6 |bonus", "whole roll"),
        ("|0d6", "at least one"),
        ("1d|0", "sides"),
        ("2d6|kh3", "keeps 3 dice out of 2"),
        ("2d6|kh0", "at least one"),
        ("2d6|dl2", "every die"),
        ("1d6|!7", "never show"),
        ("1d1|!", "never stop"),
        ("1d6|!>1", "never stop"),
        ("1d2r1|r2", "never stop"),
        ("1d6!5|!!6", "already explode"),
        ("4d6|f1", "give a target"),
        ("4d6>3|>4", "already have a target"),
        ("4d6>|", "number is missing"),
        ("4d6mi|", "needs a number"),
        ("floor |1d6", "needs parentheses"),
        ("1d6 |/ (2 - 2)", "zero"),
        ("\u200b２ｄ６‼ |kq1", "mistyped"),
        # The limits
        ("|1001d6", "1,000 dice"),
        ("600d6 + |401d6", "1,000 dice"),
        ("20 |51d6", "1,000 dice"),
        ("|" + "9" * 190 + "d6", "1,000 dice"),
        ("1d|1000001", "1,000,000 sides"),
        ("600d6; |401d6", "1,000 dice"),
        ("999d6; d20 |adv", "1,000 dice"),
        ("|21 2d6", "1 to 20"),
        ("20x d6; |d6", "1 to 20"),
        ("d6;" * 20 + "|d6", "1 to 20"),
        ("|0x2d6", "1 to 20"),
        ("d6 + |1000000001", "1,000,000,000"),
        ("d1000000 * d1000000 |* d1000000", "could pass"),
        ("(" * 10 + "|(1" + ")" * 11, "10 deep"),
        ("99d6" + "dl" * 10 + "|dl", "10 modifiers"),
        ("1+" * 100 + "|1", "200 characters"),
    ],
)
def test_refused_at_the_spot_before_any_die_is_drawn(marked, hint):
    text, dice = marked.replace("|", ""), Script()
    with pytest.raises(NotationError) as refusal:
        roll(text, dice)
    assert hint in say(refusal.value)
    assert (refusal.value.text, refusal.value.position) == (text, marked.index("|"))
    assert not dice.asked


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("1000d6", 3000),
        ("20 50d6", 150),
        ("d1000000", 500_000),
        ("1000000000", 10**9),
        ("(" * 10 + "1" + ")" * 10, 1),
        ("99d6" + "dl" * 10, 267),
        ("1+" * 99 + "10", 109),
        ("-" * 199 + "1", -1),
    ],
)
def test_the_limits_themselves_are_allowed(text, total):
    assert roll(text, Middling()).lines[-1].total == total


@pytest.mark.parametrize("text", ["1d6!", "1d6!!", "1d6!p", "1d6r6"])
def test_dice_that_keep_coming_are_cut_off(text):
    dice = Script(*[6] * 1000)
    with pytest.raises(NotationError, match=r"too many extra dice.*500"):
        roll(text, dice)
    assert len(dice.asked) == 1 + limits.MAX_EXTRA_DICE


@pytest.mark.parametrize("text", ["2 1d6!", "1d6!; 1d6!"])
def test_repeats_and_lists_share_the_limit_on_extra_dice(text):
    with pytest.raises(NotationError, match=r"too many extra dice.*500"):
        roll(text, Script(*([6] * 300 + [1]) * 2))


def test_a_divisor_that_rolls_zero_is_refused():
    with pytest.raises(NotationError, match="zero") as refusal:
        roll("6 / dF", Script(0))
    assert refusal.value.position == 2


def joined(*parts):
    return st.tuples(*parts).map("".join)


def one_of(words):
    return st.sampled_from(words.split("|"))


MODIFIER = joined(one_of("kh|kl|k|d|dh|pl|p|!|!!|!p|e|ie|ra|r|ro|rr|ir|t|f|mi|ma|"), one_of("|1|2|3|>2|<2|=1|>=3|=-1"))
GROUP = joined(one_of("d6|4d6|5d3|4dF|9d%|3d2"), st.lists(MODIFIER, max_size=3).map("".join))
TERM = st.one_of(GROUP, one_of("bonus|greater|0|2|1.5|(d4-2)|-d8|abs(dF/2)|round(d6/4)"))
LIKELY = joined(one_of("||2x|3 "), TERM, st.one_of(st.just(""), joined(one_of("+|-|*|/|//|%| "), TERM)))
CHARACTER = st.one_of(st.sampled_from("0123456789dDfFkhlpre!<>=+-*/()%x#. ×İ²٣"), st.integers(0, 0x10FFFF).map(chr))
JUNK = joined(one_of("|4d6|d"), st.lists(CHARACTER, max_size=MAX_LENGTH).map("".join))


def holds_for(text):
    """A text is refused at a spot within it, or each way to read it needs no question and spells the very same roll."""
    try:
        result = roll(text, random.Random(13))
    except NotationError as error:
        return 0 <= error.position <= len(text)
    except Unclear as unclear:
        return all(read(each.text) and holds_for(each.text) for each in unclear.readings)
    return outcome(roll(result.reading, random.Random(13))) == outcome(result)


def outcome(result):
    return [(line.total, line.target, [die for part in line.parts for die in part.dice]) for line in result.lines]


def test_pieces_of_every_kind_in_any_order():
    pieces = "d6 4d6 d20 3dF d% bonus 2 15 + - * / ( ) { } d66 top kh k d r e t f mi"
    pieces += " ! !! > >= = x # ; , : [a] [ ] adv dis with fire"
    pieces = [*pieces.split(), *"wкé'.；🔥\u200bİ‼", "00", "floor(", "［b］", *[" "] * 14]
    chance = random.Random(13)
    for _ in range(5000):
        text = chance.choice(("", "4d6", "d20")) + "".join(chance.choices(pieces, k=chance.randint(1, 7)))
        assert holds_for(text), text


@QUICK
@given(LIKELY, one_of(" # | ! | "), one_of("fire|to hit|klaxon|dégâts|урон дракону|red dragon's lair|🔥"))
def test_a_comment_changes_no_die(text, mark, comment):
    try:
        bare = roll(f"d6 + {text}", random.Random(13))
    except RuleError:
        return
    result = roll(f"d6 + {text}{mark}{comment}", random.Random(13))
    assert (result.lines, result.comment) == (bare.lines, comment)


@QUICK
@given(JUNK)
def test_any_text_gives_a_result_or_our_own_error(text):
    assert holds_for(text)


@QUICK
@given(LIKELY)
def test_a_reading_typed_back_is_the_same_roll(text):
    assert holds_for(text)
