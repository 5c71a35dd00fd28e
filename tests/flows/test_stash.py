"""Loot of every kind, and the party's stash."""

import pytest

from tests.flows.test_campaign_memory import NO_MORE, items, on_offer
from tests.flows.test_powers import import_file, sheet

pytestmark = pytest.mark.usefixtures("session")


async def offer(gm, **things):
    return await gm.submit(await gm.press("Loot", await gm.press("GM…")), **NO_MORE | things)


async def test_the_rest_goes_to_the_stash_and_comes_out_by_buttons(world):
    loot = await offer(world.gm, items="3 torches", weapons="Axe 3", armor="Plate 4")
    await world.ann.press("The rest to the stash", loot)
    assert "No loot is left" in loot.posts[0].text
    stash = await world.bob.do("character show", character="Stash")
    assert all(thing in stash for thing in ("torches ×3", "Axe 3", "Plate 4"))

    form = await world.bob.press("From the stash…", await world.bob.press("Items…", await world.bob.press("Sheet")))
    choices = on_offer(form)
    await world.bob.submit(form, thing=[choices["Axe"]], to=[choices["Jalice"]], count="1")
    assert [weapon["name"] for weapon in (await sheet(world.bob, "Jalice"))["weapons"]] == ["Dagger", "Axe"]
    assert "Axe" not in await world.bob.do("character show", character="Stash")


async def test_the_stash_takes_no_second_piece_of_the_same_gear(world):
    await world.ann.press("The rest to the stash", await offer(world.gm, weapons="Axe 3"))
    loot = await offer(world.gm, weapons="Axe 3")
    assert (await world.ann.press("The rest to the stash", loot)).refused
    assert "Take Axe" in loot.posts[0].buttons


async def test_a_second_suit_from_loot_is_carried_and_a_helmet_worn(world):
    loot = await offer(world.gm, armor="Plate 4, Helmet 1")
    for piece in ("Plate", "Helmet"):
        await world.ann.press(f"Take {piece}", loot)
    assert "(AV 4)" in await world.ann.press("Sheet")


async def test_split_asks_what_where_there_are_several_kinds(world):
    loot = await offer(world.gm, items="4 coins, 6 gems")
    question = await world.ann.press("Split", loot)
    await world.ann.choose(question.options[0], question)
    assert await items(world.bob, "Jalice") == {"coins": 2, "gems": 3}


async def test_a_player_sees_what_is_on_offer_and_says_who_takes_it(world):
    await world.ann.join(name="Osk")
    await world.gm.do("encounter start", foe="Minion")
    recap = await world.gm.do("encounter end")
    await offer(world.gm, items="Ruby")
    shown = await world.ann.press("Loot", recap)
    assert (await world.eve.press("Take Ruby")).refused
    await world.ann.choose("Osk", await world.ann.press("Take Ruby", shown))
    assert await items(world.ann, "Osk") == {"Ruby": 1}


async def test_a_looted_potion_brings_its_power(world):
    await world.gm.do("encounter start")
    await world.gm.do("foe add", name="Hag", powers="Healing potion")
    await world.gm.do("damage", target="Hag", amount=12)
    form = await world.gm.press("Loot", await world.gm.do("encounter end"))
    loot = await world.gm.submit(form, carried=[on_offer(form)["Healing potion"]], **NO_MORE)
    assert "Hero gains Healing potion" in await world.ann.press("Take Healing potion", loot)


async def test_the_stash_takes_gifts_but_no_secrets(world):
    await world.ann.do("item add", name="Rope")
    await world.ann.do("item add", name="Letter", secret=True)
    await world.ann.do("item give", name="Rope", to="Stash")
    assert "no secrets" in await world.ann.refused("item give", name="Letter", to="Stash")
    assert "no secrets" in await world.gm.refused("item add", name="Map", character="Stash", secret=True)
    assert "Rope ×1" in await world.bob.do("character show", character="Stash")


async def test_no_link_or_import_loses_a_stash_unasked(world):
    other = world.gm.at(world.another_channel())
    await other.do("session start")
    await other.do("item add", name="Rope", character="Stash")
    assert "stash" in await world.gm.refused("table link", channel=other.channel)
    assert "stash" in await import_file(other, await world.gm.export_file())
    assert "Rope" in await other.do("character show", character="Stash")


async def test_undo_does_not_double_what_has_left_the_stash_at_another_table(world):
    await world.ann.do("item add", name="Ruby")
    await world.ann.do("item give", name="Ruby", to="Stash")
    bob = world.bob.at(world.thread())
    await bob.do("encounter join")
    await bob.do("item give", name="Ruby", character="Stash", to="Jalice")
    assert "Undo the rest" in (await world.gm.slash("undo")).buttons
    assert (await items(world.ann, "Hero"), await items(bob, "Jalice")) == ({}, {"Ruby": 1})


async def test_undo_does_not_offer_loot_again_that_was_passed_on_at_another_table(world):
    await world.ann.press("Take Ruby", await offer(world.gm, items="Ruby"))
    thread = world.thread()
    await world.gm.at(thread).do("encounter join", character="the party")
    await world.ann.at(thread).do("item give", name="Ruby", to="Jalice")
    assert "Undo the rest" in (await world.gm.slash("undo")).buttons


async def test_redo_does_not_take_from_the_stash_what_another_table_has_taken(world):
    await world.gm.do("item add", name="Gold", count=10, character="Stash")
    bob = world.bob.at(world.thread())
    await bob.do("encounter join")
    await world.ann.do("item give", name="Gold", count=4, character="Stash", to="Hero")
    await world.gm.do("undo")
    await bob.do("item give", name="Gold", count=4, character="Stash", to="Jalice")
    assert "Redo the rest" in (await world.gm.slash("redo")).buttons
    assert await items(world.ann, "Hero") == {}
