"""Lists through the bot: whoever typed one hears how it was read."""

import pytest


@pytest.mark.parametrize("command", ["character create", "foe add", "bestiary save"])
async def test_a_list_with_two_readings_gets_a_private_note(world, command):
    await world.scorpion_fight()
    answer = await world.gm.do(command, name="Knight", weapons="Sword +1")
    assert "whole weapon value" in answer
    assert not any("whole weapon value" in post.text for post in world.bob.seen)


async def test_the_form_takes_short_and_misspelled_levels(world):
    await world.scorpion_fight()
    await world.ann.submit(await world.ann.do("character edit"), name="Hero", levels="F 2, Agilty master")
    sheet = await world.ann.do("character show")
    assert "Fighting 2 · Agility 3" in sheet
    assert "Agilty" not in sheet


async def test_1st_aid_is_the_skill_that_first_aid_uses(world):
    assert "First Aid 2" in await world.ann.do("character create", name="Medic", skills="1st Aid 2")
