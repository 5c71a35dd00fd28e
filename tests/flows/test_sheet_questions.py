"""What is unclear about items, gear and conditions is asked about, and nothing on a sheet is lost unasked."""

import pytest

from tests.harness import HERO, JALICE


@pytest.fixture(autouse=True)
async def a_party(world):
    await world.gm.do("encounter start")
    await world.ann.join(**HERO)
    await world.bob.join(**JALICE)


async def sheet(world, name="Hero"):
    return next(each for each in (await world.gm.export())["combatants"] if each["name"] == name)


async def items(world, name="Hero"):
    return {item["name"]: item["count"] for item in (await sheet(world, name))["items"]}


async def armor_value(world, name="Hero"):
    return (await sheet(world, name))["armor_value"]


@pytest.mark.parametrize(("typed", "other"), [("Arrow", "Arrow of slaying"), ("Gold", "Gold ring")])
async def test_running_out_of_one_item_never_spends_another(world, typed, other):
    ann = world.ann
    await ann.do("item add", name=f"1 {typed}, 1 {other}")
    await ann.do("item use", name=typed)
    assert "none left" in await ann.refused("item use", name=typed)
    asked = await ann.refused("item give", name=typed, to="Jalice")
    await world.restart()
    await ann.press(other, asked)
    assert (await items(world), await items(world, "Jalice")) == ({}, {other: 1})


async def test_a_count_survives_the_question_about_the_name(world):
    ann = world.ann
    await ann.do("item add", name="10 torches")
    assert "7 left" in await ann.press("torches", await ann.refused("item use", name="3 tor"))
    assert "5 left" in await ann.press("torches", await ann.refused("item use", name="tor", count=2))


async def test_counts_and_lists_are_read_or_asked_about(world):
    ann = world.ann
    for name in ("1 000 nails", "3 gp 5 sp", "a torch", "Torch"):
        await ann.do("item add", name=name)
    await ann.press("1 × “5 gallon keg”", await ann.refused("item add", name="5 gallon keg"))
    assert await items(world) == {"nails": 1000, "gp": 3, "sp": 5, "torch": 2, "5 gallon keg": 1}
    assert "fewer than 6" in await ann.refused("item use", name="1 gp, 6 sp")


async def test_another_name_for_money_is_asked_about_once(world):
    ann, bob = world.ann, world.bob
    await ann.do("item add", name="10 Gold, 1 Silver")
    await ann.press("Same as Gold", await ann.refused("item add", name="5 gp"))
    await ann.press("Keep sp apart", await ann.refused("item add", name="2 sp"))
    await world.restart()
    await ann.do("item add", name="5 gp, 2 sp")
    await ann.do("item use", name="1 gp")
    await bob.do("item add", name="3 gold pieces")
    await ann.press("Same as gold pieces", await ann.refused("item give", name="4 gp", to="Jalice"))
    assert await items(world) == {"Gold": 15, "Silver": 1, "sp": 4}
    assert await items(world, "Jalice") == {"gold pieces": 7}


async def test_a_turn_spends_its_item_and_one_undo_takes_both_back(world):
    await world.gm.do("foe add", name="Rat")
    await world.ann.do("item add", name="2 Potions of healing")
    assert await world.ann.complete("act", "item") == ["Potions of healing"]
    asked = await world.ann.refused("act", what="drinks", item="potion")
    acted = await world.ann.press("Potions of healing", asked)
    assert "Hero acts: drinks" in acted
    assert "1 left" in acted
    await world.gm.do("undo")
    helped = await world.ann.do("act", help="Jalice", item="potion of healing")
    assert "Hero helps Jalice" in helped
    assert await items(world) == {"Potions of healing": 1}


async def test_a_turn_offers_to_spend_what_its_words_name(world):
    await world.gm.do("foe add", name="Rat")
    await world.ann.do("item add", name="2 × Healing potion, 3 × Torch")
    acted = await world.ann.do("act", what="drinks a potion")
    assert [label for label in acted.buttons if label.startswith("Use")] == ["Use 1 × Healing potion"]
    await world.restart()
    await world.ann.press("Use 1 × Healing potion", acted)
    assert await items(world) == {"Healing potion": 1, "Torch": 3}


async def test_the_gm_is_asked_whose_turn_the_words_are_for(world):
    await world.gm.do("foe add", name="Rat")
    assert "Jalice acts: hides" in await world.gm.choose("Jalice", await world.gm.do("act", what="hides"))


async def test_a_suit_that_is_given_is_carried_and_one_tap_swaps(world):
    await world.eve.join(name="Osk", armor="Mail 3")
    await world.gm.do("foe add", name="Knight", armor="Plate 4")
    given = await world.gm.do("gear give", character="Knight", item="Plate", to="Osk")
    assert "Osk carries Plate, and wears Mail" in given
    assert await armor_value(world, "Osk") == 3
    await world.restart()
    assert (await world.ann.press("Wear Plate instead", given)).refused
    await world.eve.press("Wear Plate instead", given)
    assert await armor_value(world, "Osk") == 4
    await world.gm.do("undo")
    await world.eve.press("Wear Plate as well", given)
    assert await armor_value(world, "Osk") == 7


async def test_a_suit_that_is_found_is_carried_and_taking_it_up_swaps(world):
    await world.gm.do("foe add", name="Rat")
    await world.ann.do("gear take", item="Great helm 2", new="armor")
    assert "Wear Mail instead" in (await world.ann.do("gear take", item="Mail 3", new="armor")).buttons
    assert await armor_value(world) == 5
    await world.ann.do("gear take", item="Mail")
    assert await armor_value(world) == 6
    await world.ann.choose("Pick up Leather", await world.ann.press("Other…"))
    assert await armor_value(world) == 5


async def test_the_beginning_of_a_name_asks_before_gear_is_given(world):
    asked = await world.ann.refused("gear give", item="sw", to="Jalice")
    assert "Hero gives Sword to Jalice" in await world.ann.press("Sword", asked)


async def test_poison_outside_a_fight_is_rolled_now_or_kept(world):
    gm = world.gm
    await gm.do("encounter end")
    if (await gm.export()).get("encounter"):
        await gm.press("End the encounter")
    poison = {"name": "Poison", "damage": "major", "ignore_armor": True, "rounds": 3}
    await gm.press("Roll 3 rounds now", await gm.refused("condition add", who="Hero", **poison), rolls=[2, 5, 5])
    assert await gm.wounds("Hero") == "2:2 5:5 6:5"
    assert (await sheet(world))["conditions"] == []
    await gm.do("undo")
    await gm.press("Roll 3 rounds now", await gm.refused("condition add", who="Hero", **poison), rolls=[12])
    await gm.press("Keep it for the next fight", await gm.refused("condition add", who="Jalice", **poison))
    assert [each["rounds"] for each in (await sheet(world, "Jalice"))["conditions"]] == [3]


async def test_of_two_suits_that_are_typed_one_is_worn(world):
    eve = world.eve
    made = await eve.do("character create", name="Osk", armor="Leather 2, Plate 4, Shield 1")
    assert "(AV 5)" in made
    assert "Wear Leather instead" in made.buttons
    edited = await eve.press("Add", await eve.refused("character edit", armor="Mail 3"))
    await eve.do("encounter join")
    assert await armor_value(world, "Osk") == 5
    await eve.press("Wear Mail instead", edited)
    assert await armor_value(world, "Osk") == 4


async def test_a_foe_wears_all_that_the_gm_writes_for_it(world):
    await world.gm.do("foe add", name="Wyrm", armor="Hide 2")
    await world.gm.do("foe edit", foe="Wyrm", armor="Hide 2, Plates 4")
    assert await armor_value(world, "Wyrm") == 6


@pytest.mark.parametrize("option", ["weapons", "armor", "skills"])
@pytest.mark.parametrize(("command", "who"), [("character edit", {"character": "Hero"}), ("foe edit", {"foe": "Orc"})])
async def test_an_edit_that_would_drop_an_entry_asks(world, command, who, option):
    gm, (name,) = world.gm, who.values()
    await gm.do("foe add", name="Orc", weapons="Sword 4", armor="Shield 1")

    async def listed():
        return [each["name"] for each in (await sheet(world, name))[option]]

    await gm.do(command, **who, **{option: "none"}, fighting=2)
    await gm.do(command, **who, **{option: "Oak 1, Ash 1"})
    asked = await gm.refused(command, **who, **{option: "ash 0, Elm 1"})
    assert "also has Oak." in asked
    await world.restart()
    await gm.press("Add", asked)
    assert await listed() == ["Oak", "ash", "Elm"]
    await gm.press("Replace", await gm.refused(command, **who, **{option: "Elm 1"}))
    assert await listed() == ["Elm"]


async def test_a_routine_follows_the_answer(world):
    gm = world.gm
    await gm.do("foe add", name="Orc", weapons="Axe 3, Bite 1", attacks="Axe, Bite")
    await gm.press("Add", await gm.refused("foe edit", foe="Orc", weapons="Kick 2", attacks="Axe, Kick"))
    assert (await sheet(world, "Orc"))["attacks"] == ["Axe", "Kick"]
    await gm.press("Replace", await gm.refused("foe edit", foe="Orc", weapons="Kick 2"))
    assert (await sheet(world, "Orc"))["attacks"] == ["Kick"]


async def test_an_unclear_name_has_a_button_for_each_that_it_may_be(world):
    gm = world.gm
    await gm.do("foe add", name="Goblin", count=2)
    asked = await gm.refused("condition add", name="Prone", who="Hreo, gob and Jalice")
    asked = await gm.press("Hero", asked)
    assert list(asked.buttons) == ["Goblin 1", "Goblin 2"]
    await gm.press("Goblin 2", asked)
    prone = [each["name"] for each in (await gm.export())["combatants"] if each["conditions"]]
    assert sorted(prone) == ["Goblin 2", "Hero", "Jalice"]
    asked = await world.ann.refused("attack", target="gob")
    assert "Goblin 1" in await world.ann.press("Goblin 1", asked, rolls=[1, 2, 3])


async def test_ending_a_condition_that_is_gone_never_ends_another(world):
    await world.ann.do("condition add", name="Poison ward")
    asked = await world.ann.refused("condition remove", name="Poison")
    assert "Poison ward ends" in await world.ann.press("Poison ward", asked)


async def test_an_edit_leaves_exactly_one_suit_worn(world):
    ann = world.ann
    await ann.do("character edit", armor="Leather 2, Shield 1, Vest 1")
    assert "Hero carries Vest" in await ann.do("character edit", armor="Leather 2, Shield 1, Vest 3")
    assert await armor_value(world) == 3
    await ann.press("Replace", await ann.refused("character edit", armor="Vest 3, Shield 1"))
    assert await armor_value(world) == 4
