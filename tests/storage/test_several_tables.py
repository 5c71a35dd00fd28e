"""Databases of the releases in which a character sat at several tables at once."""

import shutil
from pathlib import Path

import pytest

from bot.storage import engines
from tests.conftest import POSTGRES
from tests.fixtures.several_tables.make import arrive
from tests.harness import World
from tests.storage.support import command

RELEASES = sorted((Path(__file__).parents[1] / "fixtures" / "several_tables").glob("*.db"))


@pytest.fixture(params=RELEASES, ids=lambda file: file.stem)
async def upgraded(request, empty_url, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.delivery.responder.PATIENCE", 600)
    file = shutil.copy(request.param, tmp_path / "u13.db")
    if POSTGRES:
        assert await command(engines.file_url(file), "copy-to-postgres", empty_url) == 0
    async with World(empty_url) as world:
        world.crypt, world.inn, world.side_game, world.chat = await arrive(world)
        world.env.backend.advance_clock(3600)  # or the interactions would have the ids of those in the log
        assert await command(empty_url, "doctor") == 0
        yield world


async def party(person):
    return [each["name"] for each in (await person.export())["combatants"] if each["player"]]


async def test_each_is_in_the_running_fight_or_else_where_they_were_last_played(upgraded):
    world = upgraded
    places = world.channel, world.crypt, world.inn, world.side_game
    assert [await party(world.gm.at(place)) for place in places] == [[], ["Hero"], ["Jalice"], []]
    assert await world.gm.at(world.crypt).wounds("Hero") == "5:5 7:7"


async def test_both_fights_go_on_with_their_13s_attacks_and_bad_things(upgraded):
    world, ann = upgraded, upgraded.ann
    assert not (await world.gm.export())["thirteens"]
    await ann.press("Leave that fight", await ann.do("encounter join"))
    assert len((await world.gm.export())["bad_things"]) == 1
    assert "misses" in await ann.press("Take the failure", await ann.do("encounter show"))
    assert "Troll" in await ann.do("defend", dice="9 9 9")
    there = ann.at(world.crypt)
    await there.press("Leave that fight", await there.do("encounter join"))
    world.dice.seed(1)
    assert "Scorpion" in await there.press("Defend", await there.do("encounter show"))


async def test_every_table_keeps_its_log_and_undoes_to_its_start(upgraded):
    world = upgraded
    assert "The gate" in await world.gm.do("log")
    assert "small talk" in await world.gm.at(world.chat).do("log")
    crypt = world.gm.at(world.crypt)
    await crypt.do("undo")
    await crypt.do("undo")
    assert await crypt.wounds("Hero") == "5:5"
    for gm in (world.gm.at(world.inn), crypt, world.gm, world.bob.at(world.side_game)):
        steps = 0
        while not (answer := await gm.slash("undo")).refused:
            steps += 1
        assert steps
        assert "nothing to undo" in answer
        assert (await gm.export())["combatants"] == []
    assert "unhurt" in await world.ann.do("meter")
    for _ in range(3):
        await world.gm.do("redo")
    assert await party(world.gm) == ["Hero"]


async def test_a_thread_keeps_gms_of_its_own_and_otherwise_joins_the_campaign(upgraded):
    world = upgraded
    for thread in (world.inn, world.chat, world.side_game):
        await world.ann.at(thread).do("roll", dice="d6", rolls=[1])
    await world.gm.do("table gm", user=world.ann, how="add as co-GM")
    for thread in (world.inn, world.chat):
        assert f"<@{world.gm.id}> and <@{world.ann.id}>" in await world.ann.at(thread).do("table gm")
    assert (await world.ann.at(world.side_game).do("table gm")).text.endswith(f"by <@{world.bob.id}>.")


async def test_linking_an_old_thread_makes_its_characters_the_party(upgraded):
    world = upgraded
    await world.gm.do("table link", channel=world.inn)
    assert "Jalice" in await world.gm.do("encounter join", character="the party")
