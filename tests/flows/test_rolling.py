"""/roll through the bot: what it stores, what it offers, and a secret roll after Reveal."""

import random
from collections import Counter
from pathlib import Path

import pytest

from bot.features.dice.views.notation import roll_lines
from bot.storage import codec
from u13core.notation import roll

FIXTURES = Path(__file__).parents[1] / "fixtures"


async def test_a_list_with_comments_rolls_again_and_is_in_the_log(world):
    card = await world.ann.do("roll", dice="1d20+5 adv >= 15 to hit; 1d8 [cut] harm", rolls=[3, 12, 6])
    assert "to hit · ✅ reaches 15: 2d20kh1 [12 (not ~~3~~)] + 5 = **17**" in card.text
    await world.restart()
    assert "harm: 1d8 [2] *cut* = **2**" in (await world.bob.press("Roll again", card, rolls=[1, 1, 2])).text
    assert "harm: 1d8 [6] *cut* = **6**" in (await world.bob.do("log")).text


@pytest.mark.parametrize(
    "text",
    [
        "20x 50d1000000",
        "20x 50d1000000!p>=750000t500000f2",
        "20x" + "+".join(["d%"] * 50),
        "20x" + "d6+" * 24 + "d6[" + "🔥" * 118 + "]",
        "20x 50d1000000mi999999>=1000000000 " + "🔥" * 160,
        ";".join(["50d999999"] * 20),
    ],
    ids=range(6),
)
async def test_the_largest_rolls_store_under_10_kb(world, text):
    world.dice.seed(1)
    card = await world.ann.do("roll", dice=text, comment="🔥" * 200)
    assert card.text.count("= **") == 20
    ((stored,),) = await world.sql("SELECT events FROM log")
    assert len(stored.encode()) < 10_000


@pytest.mark.parametrize("text", ["350d6", "20x 4d6kh3 + d4", "1000d12", "20x 25d12! + 25d1000000"])
def test_the_log_keeps_what_a_card_shows_and_every_d12(text):
    whole = roll(text, random.Random(1))
    kept = whole.for_the_log()
    assert roll_lines(kept, 1200) == roll_lines(whole, 1200)
    assert Counter(kept.faces(12)) == Counter(whole.faces(12))


async def test_luck_counts_the_d12s_that_were_not_listed(world):
    world.dice.seed(1)
    await world.ann.do("roll", dice="1000d12")
    assert "1,000" in await world.ann.do("odds luck")


def test_a_roll_stored_with_named_fields_still_reads():
    (event,) = codec.EVENTS.load((FIXTURES / "roll_entry_1.json").read_text(encoding="utf-8").strip())
    assert roll_lines(event.rolled) == [
        "3d12!kh2 [9, 7 (not ~~5~~)] + 2dF [0, 0] + 1 = **17**",
        "3d12!kh2 [12!, 12! (not ~~3~~, ~~9~~, ~~11~~)] + 2dF [0, −] + 1 = **24**",
    ]
    assert (event.comment, event.rolled.faces(12)) == ("fire", (9, 7, 5, 3, 12, 12, 9, 11))


def test_a_roll_stored_with_arrays_still_reads():
    (event,) = codec.EVENTS.load((FIXTURES / "roll_entry_2.json").read_text(encoding="utf-8").strip())
    assert roll_lines(event.rolled, 144) == [
        "hit · ✅ reaches 15: 2d20 [17, 14] *a* + 1 = **32**",
        "harm: 600d12kh1 [not ~~5~~, ~~6~~, ~~5~~, … 597 more] = **12**",
    ]
    assert len(event.rolled.faces(12)) == 600


async def test_recent_rolls_are_offered_to_their_roller_alone(world):
    world.dice.seed(1)
    await world.scorpion_fight()
    await world.ann.do("roll", dice="8d6", comment="fireball")
    await world.ann.do("roll", dice="1d20+5 to hit")
    await world.ann.do("roll", dice="d4", comment="drop the torch", secret=True)
    await world.ann.do("roll", dice="1d20+5 to hit")
    await world.bob.do("roll", dice="d6 fire")
    assert await world.ann.complete("roll", "dice") == ["1d20+5 to hit", "d4 # drop the torch", "8d6 fireball"]
    assert await world.ann.complete("roll", "dice", "FIRE") == ["8d6 fireball"]
    assert await world.bob.complete("roll", "dice") == ["d6 fire"]
    assert await world.gm.complete("roll", "dice", "torch") == []


async def test_a_whole_roll_being_typed_is_offered_first(world):
    await world.ann.do("roll", dice="1d20+5 to hit", rolls=[1])
    assert await world.ann.complete("roll", "dice", "1d20") == ["1d20", "1d20+5 to hit"]


async def test_what_is_offered_fits_a_choice(world):
    await world.ann.do("roll", dice="d6", comment="long " * 40, rolls=[1])
    await world.ann.do("roll", dice="d8" + "+1" * 60, rolls=[1])
    (offered,) = await world.ann.complete("roll", "dice")
    assert offered.startswith("d6 long")
    assert len(offered) <= 100


async def test_a_revealed_roll_is_no_longer_called_secret(world):
    await world.scorpion_fight()
    secret = await world.ann.do("roll", dice="d6", secret=True, rolls=[4])
    await world.ann.press("Reveal", secret)
    for person in (world.gm, world.bob):
        looked = await person.press("GM: look", secret)
        assert "has been revealed" in looked
        assert "secret" not in looked.text


async def test_an_unclear_roll_is_asked_about_and_a_button_rolls_it(world):
    asked = await world.ann.slash("roll", dice="2 d20 to hit", comment="twice")
    assert asked.private
    assert asked.text.startswith("⚠️ 2 d20 can be one sum")
    await world.restart()
    card = await world.ann.press("2x d20 to hit", asked, rolls=[3, 4])
    assert not card.private
    assert "ann rolls 2 times: to hit · twice" in card
    assert "ann rolls: to hit" in await world.bob.do("log")


async def test_a_secret_roll_stays_secret_through_a_question(world):
    asked = await world.ann.slash("roll", dice="d66", secret=True)
    card = await world.ann.press("d6*10 + d6", asked, rolls=[3, 4])
    assert card.private
    assert "= **34**" in card.text


async def test_rolling_an_old_unclear_roll_again_asks(world):
    card = await world.ann.do("roll", dice="d(66)", rolls=[40])
    await world.sql("""UPDATE log SET events = replace(events, '"d(66)"', '"d66"')""")
    asked = await world.bob.press("Roll again", card)
    assert "= **12**" in (await world.bob.press("d6*10 + d6", asked, rolls=[1, 2])).text
