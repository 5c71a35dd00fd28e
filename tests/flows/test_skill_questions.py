"""Which skill is rolled, and typed checks that answer the GM's request."""

import pytest


@pytest.fixture(autouse=True)
async def a_party(world):
    await world.gm.do("encounter start")
    await world.ann.join(name="Ana", skills="Obzervation 1")
    await world.bob.join(name="Osk", skills="Observation -1")


async def test_a_slip_has_a_button_for_the_skill_and_one_for_what_was_typed(world):
    ann = world.ann
    await ann.press("Obzervation", await ann.refused("check", skill="Observation"), rolls=[1, 2, 3])
    await ann.press("“Observation”, at 0", await ann.refused("check", skill="Observation"), rolls=[1, 2])


async def test_an_opponents_similar_skill_is_asked_about_unless_it_is_a_secret(world):
    asked = await world.bob.refused("check", skill="Observation", against="Ana", level=0)
    await world.bob.press("Obzervation", asked, rolls=[1, 2, 3])
    await world.gm.do("foe add", name="Spy", skills="Obzervation -1", hidden=True)
    await world.bob.do("check", skill="Observation", against="Spy", rolls=[1, 2, 3])


async def test_a_typed_check_answers_the_request_on_its_terms(world):
    card = await world.gm.do("ask", skill="Climb", difficulty=1, damage="major")
    assert "Did you mean Climb?" in await world.ann.refused("check", skill="Clinb")
    assert "takes 3d12" in await world.ann.refused("check", skill="Climb", dice="9 9")
    await world.ann.do("check", skill="climbing", dice="9 9 12")
    await world.bob.do("check", skill="Climb", difficulty=1, rolls=[1, 2, 12, 5])
    assert "Climb: Ana passed" in card.posts[0].plain
    assert await world.gm.wounds("Osk") == "5:5"
    await world.ann.do("check", skill="Climb", rolls=[1, 2])


async def test_a_check_on_other_terms_asks_whether_it_is_the_answer(world):
    ann = world.ann
    await world.gm.do("ask", skill="Climb", who="Ana")
    await ann.do("check", skill="Swim", rolls=[1, 2])
    await ann.press("A separate check", await ann.refused("check", skill="Climb", difficulty=2), rolls=[1, 2, 3])
    stale, asked = await ann.refused("check", skill="Climb", secret=True), await ann.refused("check", dice="9 9")
    assert "Climb: Ana passed" in await ann.press("Ana: Climb, as asked", asked)
    assert "is over" in await ann.press("Ana: Climb, as asked", stale)


async def test_a_turn_with_the_skill_answers_the_request(world):
    await world.gm.do("foe add", name="Rat")
    card = await world.gm.do("ask", skill="Climb", who="Ana")
    await world.ann.do("act", what="scales the wall", skill="Climb", rolls=[9, 9])
    assert "Climb: Ana passed" in card.posts[0].plain


@pytest.mark.parametrize("dice", ["6 7", "9 11"])
async def test_real_dice_for_a_secret_request_stay_secret(world, dice):
    await world.gm.do("ask", skill="Climb", secret=True)
    rolled = await world.ann.do("check", skill="Climb", dice=dice)
    assert rolled.posts[0].private
    assert ("Accept Bad Thing" in rolled.posts[0].buttons) == (dice == "6 7")
    (public,) = rolled.public
    assert "for the GM's eyes" in public.plain
    assert "13" not in public.plain
    assert "20" not in public.plain
