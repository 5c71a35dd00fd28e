"""Characters who sit at several tables, and who pass to other players."""

import pytest

from bot.game import saving
from bot.storage import records, seats
from tests.harness import HERO, JALICE


@pytest.fixture(autouse=True)
async def between_fights(world):
    await world.gm.do("encounter start")
    await world.ann.join(**HERO)
    await world.bob.join(**JALICE)
    await world.gm.do("encounter end")


async def table_of(world, gm):
    channel = world.another_channel()
    await gm.at(channel).do("encounter start")
    return channel


async def owners(person):
    return {each["name"]: int(each["player"]) for each in (await person.export())["combatants"]}


async def test_wounds_cleared_at_ones_own_table_are_told_between_fights(world):
    await world.gm.do("damage", target="Hero", amount=7)
    there = world.ann.at(await table_of(world, world.ann))
    await there.press("Join anyway", await there.do("encounter join"))
    before = len(world.posts())
    await there.do("wound clear", who="Hero")
    (notice,) = world.posts()[before:]
    assert "Hero was changed outside this table: Wounds 7 → none" in notice.plain
    assert f"ann, in <#{there.channel.id}>" in notice.text
    assert not notice.pings
    await there.do("undo")
    await world.restart()
    log = await world.gm.do("log")
    assert "Wounds 7 → none" in log
    assert "Wounds none → 7" in log


async def test_which_table_counts_a_condition_is_no_news(world):
    there = world.gm.at(await table_of(world, world.gm))
    await there.do("encounter join", character="Hero")
    await there.do("condition add", name="Dazed", who="Hero", rounds=3)
    assert "Dazed" in world.posts()[-1].text
    before = len(world.posts()), (await world.gm.do("log")).text
    stored = await world.sql("SELECT state FROM characters")
    await there.do("encounter end")
    assert await world.sql("SELECT state FROM characters") != stored
    assert (len(world.posts()) - 1, (await world.gm.do("log")).text) == before


async def test_a_large_change_is_one_message(world):
    there = world.gm.at(await table_of(world, world.gm))
    await there.do("encounter join", character="Hero")
    before = len(world.posts())
    await there.do("character edit", character="Hero", skills=", ".join(f"{letter * 40} 1" for letter in "bcdfghjk"))
    (notice,) = world.posts()[before:]
    assert len(notice.text) < 400


async def test_join_asks_before_sharing_a_character_with_another_gm(world):
    await world.gm.do("damage", target="Hero", amount=7)
    channel = await table_of(world, world.eve)
    ann, before = world.ann.at(channel), await world.dump()
    asked = await ann.press("Join")
    assert asked.private
    assert list(asked.buttons) == ["Join anyway", "Join with a copy", "New character…"]
    assert "Fighter" in (await ann.press("New character…", await ann.press("Join"))).buttons
    assert await world.dump() == before
    await world.restart()
    assert "Hero 2 joins" in await ann.press("Join with a copy", asked)
    assert "Sword" in await ann.do("character show")
    await world.eve.at(channel).do("damage", target="Hero 2", amount=9)
    assert (await ann.wounds("Hero 2"), await world.gm.wounds("Hero")) == ("9:9", "7:7")


async def test_attacking_asks_as_join_does(world):
    channel = await table_of(world, world.eve)
    await world.eve.at(channel).do("foe add", name="Rat")
    assert "Join with a copy" in (await world.ann.at(channel).do("attack")).buttons


async def test_the_same_gms_other_table_needs_no_question(world):
    assert "Hero joins" in await world.ann.at(await table_of(world, world.gm)).do("encounter join")


@pytest.mark.parametrize("place", ["thread", "another_channel"])
async def test_the_gm_splits_the_party_in_one_command(world, place):
    channel = getattr(world, place)()
    gm = world.gm.at(channel)
    await world.eve.do("character create", name="Loner")
    assert await gm.complete("encounter join", "character", "Hero, ") == ["Hero, Jalice"]
    assert await world.eve.at(channel).complete("encounter join", "character") == ["Loner"]
    assert "nothing called" in await world.eve.at(channel).refused("encounter join", character="Hero")
    assert "nothing called" in await gm.refused("encounter join", character="Hero, Loner")
    await gm.do("encounter join", character="hero and jal")
    await world.restart()
    assert await owners(gm) == {"Hero": world.ann.id, "Jalice": world.bob.id}
    await gm.do("undo")
    assert "Nobody" in await gm.slash("encounter show")


async def test_a_character_has_a_limit_of_seats_and_can_free_one(world, monkeypatch):
    monkeypatch.setattr(saving, "MOST_SEATS", 3)
    channels = [await table_of(world, world.gm) for _ in range(3)]
    for channel in channels[:2]:
        await world.ann.at(channel).do("encounter join")
    last = world.ann.at(channels[2])
    full = await last.refused("encounter join")
    assert "limit of 3 tables" in full
    assert (
        await world.bob.at(channels[2]).send_id(full.buttons["Leave the idlest table"], world.boards(channels[2])[0])
    ).refused
    await last.press("Leave the idlest table", full)
    assert "Hero joins" in await last.do("encounter join")
    assert "Hero leaves the table" in world.posts()[-1].plain
    assert list(await owners(world.gm)) == ["Jalice"]


async def test_seats_beyond_the_limit_cost_no_more_and_crowd_no_gm_out(world, monkeypatch):
    channels = [await table_of(world, world.ann) for _ in range(6)]
    for ann in map(world.ann.at, channels):
        await ann.press("Join anyway", await ann.do("encounter join"))
    monkeypatch.setattr(saving, "MOST_SEATS", 2)
    await ann.do("item add", name="Crown")
    told = [each for each in (world.channel, *channels[:-1]) if any("Crown" in p.text for p in world.posts(each))]
    assert len(told) == 2
    assert world.channel in told
    assert "too many to check" in await ann.refused("character edit", name="Jalice")


async def test_of_too_many_tables_to_read_those_in_the_oldest_channels_are_told(world, monkeypatch):
    channels = [await table_of(world, world.gm) for _ in range(4)]
    for ann in map(world.ann.at, channels):
        await ann.do("encounter join")
    monkeypatch.setattr(seats, "_MOST_OPENED", 2)
    await ann.do("item add", name="Crown")
    told = [each for each in (world.channel, *channels[:-1]) if any("Crown" in p.text for p in world.posts(each))]
    assert told == [world.channel, channels[0]]


async def test_the_telling_stops_after_very_large_tables_but_a_new_name_reaches_them_all(world, monkeypatch):
    channels = [await table_of(world, world.gm) for _ in range(3)]
    for ann in map(world.ann.at, channels):
        await ann.do("encounter join")
        await ann.do("check", rolls=[6, 7])
    async with world.database.read() as connection:
        own = await records.outline(connection, world.guild.id, world.channel.id)
    monkeypatch.setattr(saving, "_MOST_REWRITTEN", len(own.state) + 1)
    await world.ann.do("item add", name="Crown")
    assert sum(any("Crown" in post.text for post in world.posts(each)) for each in channels) == 1
    await world.gm.at(channels[0]).do("foe add", name="Osk")
    for each in channels:
        await world.ann.at(each).press("Take the failure")
    assert "already at that table" in await world.ann.refused("character edit", name="Osk")
    await world.ann.do("character edit", name="Ulla")
    for each in channels:
        assert "Ulla" in await world.ann.at(each).do("encounter show")


async def test_long_news_stops_the_telling_too_but_every_board_is_put_right(world, monkeypatch):
    channels = [await table_of(world, world.gm) for _ in range(3)]
    for ann in map(world.ann.at, channels):
        await ann.do("encounter join")
    await world.ann.do("character edit", skills=", ".join(f"Lore of {'x' * 20}{letter} 1" for letter in "abcdefghij"))
    async with world.database.read() as connection:
        states = [(await records.load(connection, world.guild.id, each.id)).state for each in channels]
    monkeypatch.setattr(saving, "_MOST_REWRITTEN", sum(map(len, states)))
    await world.gm.do("damage", target="Hero", amount=5)
    assert sum(any("Wounds none → 5" in post.text for post in world.posts(each)) for each in channels) == 1
    assert [["❌" in board.text for board in world.boards(each)] for each in channels] == [[True]] * 3


async def test_a_character_is_given_only_when_the_other_player_accepts(world):
    assert "own player" in await world.gm.refused("character give", user=world.eve, character="Hero")
    assert "yours already" in await world.ann.refused("character give", user=world.ann)
    thirteen = await world.ann.do("check", rolls=[6, 7])
    offer = await world.ann.do("character give", user=world.eve)
    assert offer.pings == {world.eve.id}
    for other in (world.ann, world.gm):
        assert "for eve to accept" in await other.press("Accept", offer)
    assert (await owners(world.gm))["Hero"] == world.ann.id
    await world.restart()
    assert "eve now plays Hero" in await world.eve.press("Accept", offer)
    assert (await owners(world.gm))["Hero"] == world.eve.id
    assert "no character" in await world.ann.refused("character list")
    assert (await world.ann.press("Take the failure", thirteen)).refused
    assert not (await world.eve.press("Take the failure", thirteen)).refused
    await world.gm.do("undo")
    await world.gm.do("undo")
    assert "Hero" in await world.ann.do("character list")
    assert "no character" in await world.eve.refused("character list")
    await world.gm.do("redo")
    assert "Hero" in await world.eve.at(world.another_channel()).do("character list")


@pytest.mark.parametrize("how", ["called off", "undone", "given back", "deleted", "old"])
async def test_an_offer_that_no_longer_stands_takes_nothing(world, how, monkeypatch):
    offer = await world.ann.do("character give", user=world.eve)
    accept = offer.buttons["Accept"]
    if how == "called off":
        assert (await world.bob.press("Call it off", offer)).refused
        assert "stays with their player" in await world.ann.press("Call it off", offer)
    elif how == "undone":
        await world.gm.do("undo")
    elif how == "given back":
        await world.eve.press("Accept", offer)
        await world.ann.press("Accept", await world.eve.do("character give", user=world.ann))
    elif how == "deleted":
        await world.ann.press("Delete", await world.ann.do("character delete"))
    else:
        await world.sql("UPDATE log SET at = at - 8 * 86400")
    assert "no longer stands" in await world.eve.send_id(accept, offer)


async def test_a_gift_respects_the_new_players_names_and_allowance(world, monkeypatch):
    await world.eve.do("character create", name="HERO")
    offer = await world.ann.do("character give", user=world.eve)
    assert "You already have a character called HERO" in await world.eve.press("Accept", offer)
    await world.eve.do("character edit", name="Other")
    with monkeypatch.context() as patch:
        patch.setattr("bot.game.quotas.CHARACTERS_EACH", 1)
        assert "The limit is 1" in await world.eve.press("Accept", offer)
    await world.eve.press("Accept", offer)
    assert "Hero makes a check" in await world.eve.do("check", rolls=[1, 2])


@pytest.mark.parametrize("leaving", ["ann", "eve"])
async def test_a_gift_is_told_elsewhere_and_follows_its_player_in_erasure(world, leaving):
    thirteen = await world.ann.do("check", rolls=[6, 7])
    channel = world.another_channel()
    await world.eve.at(channel).press("Accept", await world.ann.at(channel).do("character give", user=world.eve))
    assert "eve now plays Hero" in world.posts()[-1].plain
    assert not (await world.eve.press("Take the failure", thirteen)).refused
    person = getattr(world, leaving)
    await person.press("Delete everything", await person.do("privacy delete"))
    assert str(person.id) not in str(await world.dump()) + str(await world.sql("SELECT * FROM log"))
    assert ("Hero" in await owners(world.gm)) == (leaving == "ann")


async def test_another_table_keeps_its_sheets_when_it_is_told_and_only_so_much_is_rewritten(world, monkeypatch):
    there = world.another_channel()
    await world.gm.at(there).do("encounter start", foe="Troll")
    await world.ann.at(there).do("encounter join")
    before = await world.gm.at(there).export()
    await world.ann.do("character edit", name="Osk")
    await world.ann.at(there).do("check", rolls=[6, 7])
    await world.ann.do("character edit", name="Ulla")
    assert "Ulla has an Unlucky 13" in await world.ann.at(there).do("encounter show")
    assert (await world.gm.at(there).export())["combatants"][1:] == before["combatants"][1:]
    assert "already at that table" in await world.ann.refused("character edit", name="Troll")
    monkeypatch.setattr("bot.game.saving._MOST_REWRITTEN", 100)
    assert "too much to give a new name" in await world.ann.refused("character edit", name="Vik")
    await world.gm.do("damage", target="Ulla", amount=5)


async def test_a_new_name_is_refused_if_there_is_too_much_to_read(world, monkeypatch):
    await world.ann.at(await table_of(world, world.gm)).do("encounter join")
    monkeypatch.setattr(saving, "_MOST_READ", 100)
    assert "too much to give a new name" in await world.ann.refused("character edit", name="Vik")
    assert "Hero" in await world.ann.do("item add", name="Crown")


async def test_news_holds_only_the_lists_that_changed(world):
    await world.ann.at(there := await table_of(world, world.gm)).do("encounter join")
    await world.ann.do("item add", name="Crown")
    ((stored,),) = await world.sql(f"SELECT events FROM log WHERE channel_id = {there.id} ORDER BY number DESC LIMIT 1")
    assert ("Crown" in stored, "Sword" in stored) == (True, False)
    assert "Items Crown ×0 → Crown ×1" in await world.gm.at(there).do("log")


async def test_an_outline_is_never_stored(world):
    async with world.database.read() as connection:
        stored = await records.outline(connection, world.guild.id, world.channel.id)
        party, _ = await records.names(connection, stored.table.party)
    assert sorted(each.name for each in party) == ["Hero", "Jalice"]
    with pytest.raises(AssertionError, match="without its sheets"):
        records.table_state(stored.table)


async def test_a_gm_brings_in_characters_from_their_latest_tables_only(world, monkeypatch):
    monkeypatch.setattr("bot.storage.seats._MOST_OPENED", 1)
    for player, name in ((world.ann, "Osk"), (world.bob, "Ulla")):
        await world.gm.at(there := world.another_channel(name)).do("encounter start")
        await player.at(there).join(name=name)
        await world.env.advance_time(60)
    assert await world.gm.complete("encounter join", "character") == ["Ulla"]
