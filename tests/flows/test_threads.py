"""A thread starts with its channel's GMs and settings."""

import pytest

from tests.harness import HERO


@pytest.fixture
async def thread(world):
    """Under a channel that hides its foes, and that Bob runs with the GM."""
    await world.gm.do("encounter start")
    await world.gm.do("table settings", hide_foes=True)
    await world.gm.do("table gm", user=world.bob, how="add as co-GM")
    thread = world.thread()
    await world.env.settle()
    return thread


async def test_a_thread_shows_its_channels_gms_and_settings_before_anything_is_stored(world, thread):
    ann, before = world.ann.at(thread), await world.dump()
    assert "new foes hidden" in (await ann.do("table settings")).text.lower()
    assert f"<@{world.gm.id}> and <@{world.bob.id}>" in await ann.do("table gm")
    assert (await ann.export())["house_rules"]["hide_foes"]
    assert "Only the GM" in await ann.refused("table settings", hide_foes=False)
    assert await world.dump() == before


async def test_foes_in_a_thread_are_hidden_and_undo_keeps_them_so(world, thread):
    gm, ann = world.gm.at(thread), world.ann.at(thread)
    await gm.do("encounter start", foe="Troll")
    await gm.do("undo")
    await world.restart()
    await world.bob.at(thread).do("encounter start", foe="Scorpion")
    await ann.join(**HERO)
    assert b"Stinger" in await gm.export_file()
    assert b"Stinger" not in await ann.export_file()
    assert not any("Stinger" in post.text for post in ann.seen)


async def test_a_roll_in_a_thread_does_not_cut_it_off_from_its_channel(world, thread):
    await world.ann.at(thread).do("roll", dice="d6", rolls=[3])
    await world.gm.do("table settings", real_dice=False)
    await world.gm.do("table gm", user=world.bob, how="remove")
    assert (await world.ann.at(thread).export())["house_rules"]["real_dice"] is False
    await world.bob.at(thread).refused("table settings", doubles=True)


async def test_once_a_gm_acts_there_the_two_can_differ(world, thread):
    there = world.gm.at(thread)
    await there.do("table settings", doubles=True)
    await world.gm.do("table settings", hide_foes=False)
    await there.do("table gm", user=world.bob, how="remove")
    settings = [(await gm.export())["house_rules"] for gm in (world.gm, there)]
    assert [(each["hide_foes"], each["doubles"]) for each in settings] == [(False, False), (True, True)]
    await world.bob.do("table settings", pictures=False)
    await world.bob.at(thread).refused("table settings", pictures=False)
    assert "Only the GM" in await world.ann.at(thread).refused("encounter start")


async def test_a_change_of_gm_in_a_thread_stays(world, thread):
    await world.gm.at(thread).do("table gm", user=world.bob, how="remove")
    await world.bob.at(thread).refused("table settings", pictures=False)


async def test_someone_else_may_start_their_own_table_but_sees_no_earlier_secret(world, thread):
    gm, eve = world.gm.at(thread), world.eve.at(thread)
    await world.ann.at(thread).do("roll", dice="d6", comment="treachery", secret=True, rolls=[3])
    assert "treachery" in await gm.do("log")
    await eve.do("encounter start", foe="Scorpion")
    assert "treachery" not in await eve.do("log")
    assert (await gm.do("table gm")).text.endswith(f"by <@{world.eve.id}>.")
    await gm.refused("foe add", name="Troll")
    assert b"Stinger" not in await gm.export_file()
    await world.eve.refused("foe add", name="Troll")


async def test_a_roll_made_with_no_gm_stays_secret_when_the_channel_gets_one(world):
    thread = world.thread()
    await world.ann.at(thread).do("roll", dice="d6", comment="treachery", secret=True, rolls=[3])
    await world.gm.do("encounter start")
    assert "treachery" not in await world.gm.at(thread).do("log")
    await world.ann.at(thread).do("roll", dice="d6", comment="loyalty", secret=True, rolls=[3])
    log = await world.gm.at(thread).do("log")
    assert ("loyalty" in log, "treachery" in log) == (True, False)


async def test_a_thread_that_had_a_table_stays_as_it_is(world):
    thread = world.thread()
    await world.bob.at(thread).do("encounter start")
    await world.gm.do("encounter start")
    await world.gm.do("table settings", hide_foes=True)
    assert (await world.bob.at(thread).export())["house_rules"]["hide_foes"] is False
    await world.gm.at(thread).refused("foe add", name="Troll")


async def test_a_gm_who_deletes_their_data_is_gone_from_the_threads_too(world, thread):
    await world.ann.at(thread).do("roll", dice="d6", rolls=[3])
    assert str(world.bob.id) in str(await world.sql(f"SELECT desk FROM tables WHERE channel_id = {thread.id}"))
    await world.bob.press("Delete everything", await world.bob.do("privacy delete"))
    assert str(world.bob.id) not in str(await world.dump())


async def test_what_a_gm_shares_in_the_channel_is_shared_in_its_threads(world, thread):
    await world.gm.do("bestiary save", name="Ogre", fighting=2)
    assert "Ogre" not in await world.bob.at(thread).do("bestiary list")
    await world.gm.do("plan share")
    assert "Ogre" in await world.bob.at(thread).do("bestiary list")
    elsewhere = world.eve.at(world.thread("another"))
    await elsewhere.do("encounter start")
    assert "Ogre" not in await elsewhere.do("bestiary list")
