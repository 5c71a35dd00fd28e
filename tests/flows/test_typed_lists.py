"""Lists through the bot: what has two readings is asked about."""

import pytest


@pytest.mark.parametrize("command", ["character create", "foe add", "bestiary save"])
@pytest.mark.parametrize(
    ("option", "typed", "button", "shown"),
    [
        ("skills", "Stealth - 1", "Stealth -1", "Skills: Stealth -1"),
        ("weapons", "Sword +1", "Sword +1 5", "Weapons: Sword +1 5"),
        ("weapons", "Bow 3, arrows 12", "Leave it out", "Weapons: Bow 3\n"),
        ("armor", "Leather armor 11", "Leather armor 2", "(AV 2)"),
        ("armor", "Chain mail 16", "Chain mail AV 16", "(AV 16)"),
    ],
)
async def test_a_list_with_two_readings_is_asked_about(world, command, option, typed, button, shown):
    await world.scorpion_fight()
    asked = await world.gm.refused(command, name="Knight", **{option: typed})
    assert shown in await world.gm.press(button, asked)


async def test_a_form_names_all_its_mistakes_at_once(world):
    await world.scorpion_fight()
    form = await world.ann.do("character edit")
    refusal = await world.ann.submit(form, name="Hero", levels="1 0", weapons="Axe", armor="Mail")
    assert ("“Axe”" in refusal, "“Mail”" in refusal) == (True, True)


async def test_the_form_takes_short_and_misspelled_levels(world):
    await world.scorpion_fight()
    await world.ann.submit(await world.ann.do("character edit"), name="Hero", levels="F 2, Agilty master")
    sheet = await world.ann.do("character show")
    assert "Fighting 2 · Agility 3" in sheet
    assert "Agilty" not in sheet


async def test_1st_aid_is_the_skill_that_first_aid_uses(world):
    assert "First Aid 2" in await world.ann.do("character create", name="Medic", skills="1st Aid 2")


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("Witch", "Witches"),
        ("Elf", "elves"),
        ("Harpy", "Harpies"),
        ("Lizardman", "all lizardmen"),
        ("Ogre", "Ogres"),
        ("Man at arms", "men at arms"),
        ("Zombie", "Zombies"),
        ("Giant wolf", "giant wolves"),
    ],
)
async def test_a_plural_is_read_alike_for_a_group_a_plan_a_routine_and_an_item(world, one, many):
    await world.gm.do("encounter start")
    await world.ann.join(name="Ely")
    await world.gm.do("bestiary save", name=one, weapons=f"{one} 2", attacks=f"2 {many.removeprefix('all ')}")
    assert f"Attacks: {one}, {one}" in await world.gm.do("foe add", name=one, count=2)
    hurt = await world.gm.do("damage", target=many, amount=4)
    assert (f"{one} 1 takes" in hurt, f"{one} 2 takes" in hurt, "Ely takes" in hurt) == (True, True, False)
    assert f"3 × {one}" in await world.gm.do("plan save", name="Den", foes=f"3 {many.removeprefix('all ')}")
    await world.ann.do("item add", name=one)
    assert f"{one} (now 3)" in await world.ann.do("item add", name=f"2 {many.removeprefix('all ')}")


async def test_every_list_of_names_has_one_limit_and_takes_a_name_with_and_in_it(world):
    await world.scorpion_fight()
    for command, option in (("damage", "target"), ("encounter join", "character"), ("plan save", "foes")):
        given = {"name": "Den"} if option == "foes" else {}
        assert "60 names at most" in await world.gm.refused(command, **given, **{option: "," * 1000})
    await world.gm.do("damage", target=", ".join(["Hero"] * 60), amount=4)
    assert await world.ann.wounds("Hero") == "4:4"
    for name in ("Salt and Pepper", "Osk"):
        await world.bob.do("character create", name=name)
    joined = await world.bob.do("encounter join", character="Salt and Pepper, Osk")
    assert "Salt and Pepper joins" in joined
    assert "Osk joins" in joined
