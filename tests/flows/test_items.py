import pytest

from tests.harness import HERO, JALICE

PORTRAIT = "https://example.com/face.png"


@pytest.fixture(autouse=True)
async def a_party(world):
    await world.gm.do("encounter start")
    await world.ann.join(**HERO)
    await world.bob.join(**JALICE)


async def sheet(world, name):
    return next(each for each in (await world.gm.export())["combatants"] if each["name"] == name)


async def items(world, name):
    return {item["name"]: item["count"] for item in (await sheet(world, name))["items"]}


async def test_items_are_counted_and_never_fall_below_zero(world):
    ann = world.ann
    assert "has no items" in await ann.refused("item use", name="Torch")
    assert "gains 3 × Torch (now 3)" in await ann.do("item add", name="Torch", count=3)
    assert "now 4" in await ann.do("item add", name="torches")
    assert "3 left" in await ann.press("Torch", await ann.refused("item use", name="tor"))
    assert "fewer than 4" in await ann.refused("item use", name="Torch", count=4)
    assert "Did you mean Torch" in await ann.refused("item use", name="Tprch")
    assert "not yours" in await world.bob.refused("item use", name="Torch", character="Hero")
    assert "Items: Torch ×3" in await ann.do("character show")
    assert await ann.complete("item use", "name") == ["Torch"]
    await world.restart()
    assert (await sheet(world, "Hero"))["items"] == [{"name": "Torch", "count": 3, "note": "", "secret": False}]
    assert "none left" in await world.gm.do("item use", name="Torch", count=3, character="Hero")
    assert await items(world, "Hero") == {}
    await world.gm.do("undo")
    assert await items(world, "Hero") == {"Torch": 3}


async def test_a_count_may_be_typed_with_the_name(world):
    for name in ("20 arrows", "Arrow x5", "1,200 coins", "10 ft pole", "Potion of healing", "2x potions of healing"):
        await world.ann.do("item add", name=name)
    assert await items(world, "Hero") == {"arrows": 25, "coins": 1200, "10 ft pole": 1, "Potion of healing": 3}
    assert "at least 1" in await world.ann.refused("item add", name="0 arrows")
    assert "999,999" in await world.ann.refused("item add", name="coins", count=999_999)


async def test_giving_is_one_step_for_both_sheets_and_travels_in_a_file(world):
    await world.ann.do("item add", name="Coin", count=10)
    assert "Hero gives 4 × Coin to Jalice" in await world.ann.do("item give", name="coins", to="jal", count=4)
    assert "fewer than 7" in await world.ann.refused("item give", name="Coin", to="Jalice", count=7)
    assert "Name someone else" in await world.ann.refused("item give", name="Coin", to="Hero")
    await world.restart()
    await world.gm.do("undo")
    assert [await items(world, name) for name in ("Hero", "Jalice")] == [{"Coin": 10}, {}]
    await world.gm.do("redo")
    (abroad,) = world.another_server(world.bob)
    await abroad.do("import", file=("mine.json", await world.bob.export_file(what="characters")))
    assert "3 left" in await abroad.do("item use", name="Coin")


async def test_only_someone_at_the_table_gives_to_it(world):
    await world.eve.do("character create", name="Pedlar", armor="Lead 9")
    assert "has not joined" in await world.eve.refused("gear give", item="Lead", to="Hero")


async def test_gear_changes_hands_with_its_armor(world):
    assert "already has gear called Shield" in await world.ann.refused("gear give", item="Shield", to="Jalice")
    await world.ann.do("gear drop", item="Sword")
    assert "Hero gives Sword to Jalice" in await world.ann.do("gear give", item="sword", to="Jalice")
    given = await world.ann.do("gear give", item="Leather", to="Jalice")
    assert "Hero now has armor 1" in given
    assert "Jalice carries Leather, and wears Light armor" in given
    await world.restart()
    assert await world.bob.complete("attack", "weapon") == ["Dagger", "Sword", "Unarmed"]
    assert (await sheet(world, "Hero"))["weapons"] == []
    await world.gm.do("undo")
    assert [len((await sheet(world, name))["armor"]) for name in ("Hero", "Jalice")] == [2, 2]


async def test_a_foe_is_looted_and_a_hidden_one_keeps_its_secrets(world):
    await world.gm.do("foe add", name="Ogre", weapons="Maul 6, Fist 2", attacks="Maul, Fist", hidden=True)
    stocked = await world.gm.do("item add", name="Ruby", count=77, character="Ogre")
    assert "77" in stocked.posts[0].text
    assert stocked.posts[0].private
    await world.ann.do("item add", name="Coin")
    assert "Only the GM" in await world.ann.refused("item give", name="Coin", to="Ogre")
    assert await world.ann.complete("item use", "name", character="Ogre") == []
    assert "Ruby" not in "".join(post.text for post in world.ann.seen) + (await world.ann.do("log")).text
    await world.gm.do("item give", name="Ruby", to="Hero", character="Ogre")
    await world.gm.do("gear give", item="Maul", to="Hero", character="Ogre")
    assert not [post for post in world.ann.seen if "76 " in post.plain or "Fist" in post.plain]
    assert (await sheet(world, "Ogre"))["attacks"] == ["Fist"]


async def test_a_condition_can_do_damage(world):
    await world.gm.do("foe add", name="Rat")
    assert "damage option" in await world.gm.refused("condition add", name="Poison", who="Hero", ignore_armor=True)
    await world.gm.do("condition add", name="Poison", who="Hero", damage="major", ignore_armor=True, rounds=2)
    await world.restart()
    await world.gm.do("encounter next", rolls=[2])
    assert await world.gm.wounds("Hero") == "2:2"
    await world.gm.do("undo")
    (poison,) = (await sheet(world, "Hero"))["conditions"]
    assert (poison["damage"], poison["ignore_armor"], poison["rounds"]) == ("major", True, 2)


@pytest.mark.parametrize("hidden", [False, True])
async def test_a_sheet_has_its_portrait_and_only_the_gm_reads_the_notes(world, hidden):
    await world.gm.do("foe add", name="Ogre", notes="Fears mice", portrait=PORTRAIT, hidden=hidden)
    await world.gm.do("gear take", item="Rock 2", new="weapon", character="Ogre")
    assert "Fears mice" in await world.gm.do("character show", character="Ogre")
    shown = await world.ann.do("character show", character="Ogre")
    assert shown.posts[0].stored.embeds[0]["thumbnail"]["url"] == PORTRAIT
    assert not any("mice" in post.text for post in world.ann.seen)


async def test_a_count_is_read_or_asked_about(world):
    ann = world.ann
    for name in ("50gp", "Rations (3)", "two torches", "A dozen eggs", "Nails: 7", "9mm ammo", "Two-handed grip"):
        await ann.do("item add", name=name)
    for name in ("Gold 50", "50arrows"):
        assert "part of the name?" in await ann.refused("item add", name=name)
    for name in ("-5 gold", "2.5 gold"):
        assert "whole number" in await ann.refused("item add", name=name)
    for name in ("torch x2, rope", "rope,lamp"):
        assert "or several?" in await ann.refused("item add", name=name)
    await ann.do("item add", name="Key 12", count=1)
    await ann.do("item add", name="key 12")
    await ann.do("item add", name="Rope, silk", count=1)
    await ann.do("item add", name="1,000 gp")
    counted = {"Rope, silk": 1, "gp": 1050, "Rations": 3, "torches": 2, "eggs": 12, "Nails": 7, "Key 12": 2}
    assert await items(world, "Hero") == counted | {"9mm ammo": 1, "Two-handed grip": 1}


async def test_a_plural_joins_its_singular_unless_it_is_another_thing(world):
    for name in ("Knife", "2 knives", "Glass", "Glasses", "Compass", "2 compasses"):
        await world.ann.do("item add", name=name)
    assert await items(world, "Hero") == {"Knife": 3, "Glass": 1, "Glasses": 1, "Compass": 3}


async def test_each_way_of_giving_names_the_other(world):
    assert "/gear give" in await world.ann.refused("item give", name="Sword", to="Jalice")
    await world.ann.do("item add", name="Arrow", count=5)
    assert "/item give" in await world.ann.refused("gear give", item="arrows", to="Jalice")
