"""A campaign: a channel with its threads and linked channels, which share GMs and settings."""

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


async def runs(person):
    """Whether they are a GM where they are."""
    return f"<@{person.id}>" in await person.do("table gm")


async def setting(person, name):
    return (await person.export())["house_rules"][name]


async def test_gms_and_settings_hold_everywhere_whichever_table_changes_them(world, thread):
    there, sibling = world.gm.at(thread), world.gm.at(world.thread("sibling"))
    await there.do("encounter start")
    await sibling.do("encounter start")
    await there.do("table settings", doubles=True)
    await world.gm.do("table settings", hide_foes=False)
    await there.do("table gm", user=world.bob, how="remove")
    await world.restart()
    for gm in (world.gm, there, sibling):
        assert (await setting(gm, "hide_foes"), await setting(gm, "doubles")) == (False, True)
        await world.bob.at(gm.channel).refused("table settings", pictures=False)


async def test_an_undo_takes_back_only_the_settings_that_its_step_changed(world, thread):
    there = world.gm.at(thread)
    await there.do("encounter start")
    await there.do("table settings", doubles=True)
    await world.gm.do("table settings", hide_foes=False)
    for _ in range(2):
        await there.do("undo")
        assert (await setting(world.gm, "hide_foes"), await setting(world.gm, "doubles")) == (False, False)


async def test_no_player_takes_over_a_thread_by_typing_first(world, thread):
    eve = world.eve.at(thread)
    assert "Only the GM" in await eve.refused("encounter start", foe="Scorpion")
    await eve.refused("table gm", user=world.eve)


async def test_where_the_channel_has_no_gm_each_thread_is_its_own_campaign(world):
    one, other = world.ann.at(world.thread("one")), world.bob.at(world.thread("other"))
    assert "ann is now its GM" in await one.do("encounter start")
    assert "bob is now its GM" in await other.do("encounter start", foe="Rat")
    await one.do("table settings", doubles=True)
    assert not await setting(other, "doubles")
    assert not await runs(world.ann.at(other.channel))
    assert "no GM" in await world.ann.do("table gm")


async def test_a_linked_channel_and_its_threads_join_the_campaign_and_part_again(world, thread):
    other = world.another_channel()
    under = world.thread("under", other)
    assert "Only the GM" in await world.ann.refused("table link", channel=other)
    assert f"<#{other.id}> is now part of the campaign" in await world.gm.do("table link", channel=other)
    await world.restart()
    await world.bob.at(under).do("table settings", doubles=True)
    assert await setting(world.gm, "doubles")
    assert "goes its own way" in await world.gm.do("table link", channel=other)
    await world.gm.do("table settings", hide_foes=False)
    await world.gm.do("table gm", user=world.bob, how="remove")
    assert await setting(world.bob.at(under), "hide_foes")
    assert await runs(world.bob.at(under))


async def test_a_link_is_undone_and_redone(world, thread):
    there = world.gm.at(world.another_channel())
    await there.do("encounter start")
    await there.do("table settings", doubles=True)
    await world.gm.do("table link", channel=there.channel)
    assert (await setting(there, "doubles"), await runs(world.bob.at(there.channel))) == (False, True)
    await world.gm.do("undo")
    assert (await setting(there, "doubles"), await runs(world.bob.at(there.channel))) == (True, False)
    await world.gm.do("redo")
    assert await runs(world.bob.at(there.channel))


@pytest.mark.parametrize("typed_in, named", [("channel", "thread"), ("thread", "thread"), ("thread", "channel")])
async def test_a_thread_goes_its_own_way_and_comes_back(world, thread, typed_in, named):
    places = {"channel": world.channel, "thread": thread}
    gm, there = world.gm.at(places[typed_in]), world.gm.at(thread)
    await gm.do("table link", channel=places[named])
    await there.do("table settings", doubles=True)
    assert (await setting(world.gm, "doubles"), await setting(there, "hide_foes")) == (False, True)
    await gm.do("table link", channel=places[named])
    assert not await setting(there, "doubles")
    await there.do("table settings", pictures=False)
    assert not await setting(world.gm, "pictures")


async def test_a_link_takes_a_gm_of_both_and_asks_before_it_brings_other_gms(world, thread):
    eve = world.eve.at(world.another_channel())
    await eve.do("encounter start")
    for theirs in (eve.channel, world.thread("theirs", eve.channel)):
        assert "Only a GM of both" in await world.gm.refused("table link", channel=theirs)
    assert "That is this channel" in await world.gm.refused("table link", channel=world.channel)
    await eve.do("table gm", user=world.gm, how="add as co-GM")
    await world.gm.press("Link them", await world.gm.refused("table link", channel=eve.channel))
    assert await runs(world.eve)
    assert await runs(world.bob.at(eve.channel))


@pytest.mark.parametrize("answer, stays", [("Add as co-GM", True), ("Hand over", False)])
async def test_naming_a_new_gm_asks_how(world, answer, stays):
    await world.gm.do("encounter start")
    asked = await world.gm.refused("table gm", user=world.bob)
    await world.restart()
    await world.gm.press(answer, asked)
    assert (await runs(world.gm), await runs(world.bob)) == (stays, True)


async def test_a_co_gm_cannot_remove_the_one_who_added_them(world, thread):
    assert "was a GM here before you" in await world.bob.refused("table gm", user=world.gm, how="remove")
    await world.bob.do("table gm", user=world.eve, how="hand over")
    await world.eve.refused("table gm", user=world.gm, how="remove")
    await world.gm.do("table gm", how="remove")
    assert not await runs(world.gm)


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
    assert str(world.bob.id) in str(await world.dump())
    await world.bob.press("Delete everything", await world.bob.do("privacy delete"))
    assert str(world.bob.id) not in str(await world.dump())


async def test_what_a_gm_shares_in_the_channel_is_shared_in_its_threads(world, thread):
    await world.gm.do("bestiary save", name="Ogre", fighting=2)
    assert "Ogre" not in await world.bob.at(thread).do("bestiary list")
    await world.gm.do("plan share")
    assert "Ogre" in await world.bob.at(thread).do("bestiary list")
    elsewhere = world.eve.at(world.another_channel())
    await elsewhere.do("encounter start")
    assert "Ogre" not in await elsewhere.do("bestiary list")
