import json
from unittest import mock

import pytest
from sqlalchemy import BigInteger, Column, Table, Text

from bot.engine.requests import Caller
from bot.features.data.actions import privacy
from bot.features.dice.actions.rolling import RollDice
from bot.storage import history, personal, schema, steps
from bot.storage.errors import StorageError
from tests.harness import HERO, JALICE


@pytest.fixture
async def zed(world):
    """Someone who has left traces everywhere, all under names that begin with Zed."""
    zed = world.person("Zedekiah")
    await world.scorpion_fight()
    await zed.join(name="Zedric", weapons="Zedblade 4")
    await zed.do("bestiary save", name="Zedbeast")
    await zed.do("attack", rolls=[9, 9, 4, 5])
    await world.gm.do("encounter end")
    await world.gm.do("encounter start", foe="Troll")
    await world.gm.do("table gm", user=zed, how="add as co-GM")
    await zed.do("narrate", text="Zedstory")
    await zed.do("item add", name="Zedtorch")
    await zed.do("plan save", name="Zedplan", foes="Rat")
    await zed.do("plan share", on=True)
    await world.gm.do("ask", skill="Climb")
    await zed.press("Accept Bad Thing", await zed.do("check", skill="Swim", say="Zedwords", rolls=[6, 7]))
    await world.gm.do("foe attack", foe="Troll", target="Zedric")
    await zed.do("attack", rolls=[6, 7])
    await zed.do("table away", mode="defend", thirteens="leave open")
    await zed.do("roll", dice="d6", comment="Zedcomment", secret=True, rolls=[3])
    await world.in_dm(zed).do("check", skill="Zedskill", rolls=[6, 7])
    (abroad,) = world.another_server(zed)
    await abroad.do("encounter start", foe="Rat")
    await abroad.join(name="Zedora")
    return zed


async def everything_stored(world):
    rows = [row for table in schema.metadata.sorted_tables for row in await world.sql(f"SELECT * FROM {table.name}")]
    return repr([history.unpack(cell) if isinstance(cell, bytes) else cell for row in rows for cell in row])


async def test_show_and_export_cover_every_server(world, zed):
    assert "Nothing is stored" in await world.eve.do("privacy show")
    shown = await world.in_dm(zed).do("privacy show")
    for words in ("Characters: 2", "Bestiary entries: 1", "as player or GM: 3"):
        assert words in shown
    (data,) = (await zed.do("privacy export")).files.values()
    assert json.loads(data)["kind"] == "personal"
    for trace in ("Zedric", "Zedora", "Zedbeast", "Zedcomment", "Zedskill", "Zedekiah", "Zedstory", "Zedplan"):
        assert trace.encode() in data
    assert b"Zedcomment" not in next(iter((await world.ann.do("privacy export")).files.values()))


async def test_deletion_leaves_no_trace_and_a_playable_table(world, zed):
    asked = await zed.do("privacy delete")
    assert "Zedric" in await everything_stored(world)
    assert "is deleted" in await zed.press("Delete everything", asked)
    stored = await everything_stored(world)
    assert "Zed" not in stored
    assert str(zed.id) not in stored
    if world.database.file:
        assert not any(b"Zed" in file.read_bytes() for file in world.database.file.parent.glob("u13.db*"))
    assert "Nothing is stored" in await zed.do("privacy show")

    assert "Zed" not in world.board.text
    assert "deleted at a player's request" in await world.gm.do("log")
    await world.ann.do("attack", rolls=[1, 2, 3])
    assert "Hero faces Troll" in await world.gm.press("Foes attack", world.board)
    await world.gm.do("undo")


async def test_the_others_undo_to_the_start_and_redo_without_bringing_anything_back(world, zed):
    await zed.press("Delete everything", await zed.do("privacy delete"))
    end = (await world.gm.export())["combatants"]
    for verb in ("undo", "redo"):
        while not (answer := await world.gm.slash(verb)).refused:
            assert "Zed" not in answer.text + await everything_stored(world)
        assert f"nothing to {verb}" in answer
        if verb == "undo":
            assert not world.boards()
    assert (await world.gm.export())["combatants"] == end


async def test_a_co_gm_takes_their_own_notes_and_nothing_of_the_other_gms(world):
    gm, bob = world.gm, world.bob
    await world.scorpion_fight(notes="Fears fire")
    await gm.do("table gm", user=bob, how="add as co-GM")
    await bob.do("foe add", name="Spy", notes="A traitor")
    await bob.do("foe edit", foe="Scorpion", fighting=2)
    await gm.do("foe edit", foe="Spy", fighting=2)
    await gm.do("damage", target="Hero", amount=6)
    await bob.press("Delete everything", await bob.do("privacy delete"))

    assert "traitor" not in await everything_stored(world)
    assert "Fears fire" in await gm.do("character show", character="Scorpion")
    await gm.do("undo")
    assert await gm.wounds("Hero") == ""
    for _ in range(3):
        await gm.do("undo")
        assert "Fears fire" in await gm.do("character show", character="Scorpion")
    assert "Spy" not in world.board.text


@pytest.mark.parametrize("co_gm", [False, True])
async def test_a_note_older_than_the_undo_steps_goes_only_with_the_last_gm(world, co_gm):
    await world.scorpion_fight(notes="Fears fire")
    if co_gm:
        await world.gm.do("table gm", user=world.bob, how="add as co-GM")
    await world.sql("DELETE FROM undo_images")
    leaver = world.bob if co_gm else world.gm
    await leaver.press("Delete everything", await leaver.do("privacy delete"))
    assert ("Fears fire" in await everything_stored(world)) == co_gm


async def test_a_table_whose_gm_was_deleted_can_be_taken_up(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.gm.press("Delete everything", await world.gm.do("privacy delete"))
    assert "/table gm makes you its GM" in await world.bob.refused("encounter next")
    await world.bob.press("Claim this table", await world.bob.do("table gm"))
    await world.bob.press("Foes attack", world.board)


async def test_a_bystanders_deletion_costs_the_table_no_undo(world):
    await world.scorpion_fight()
    await world.gm.do("damage", target="Hero", amount=5)
    await world.eve.do("roll", dice="d6", rolls=[1])
    await world.eve.press("Delete everything", await world.eve.do("privacy delete"))
    await world.gm.do("undo")
    assert await world.gm.wounds("Hero") == ""


async def test_deletion_finds_a_guest_in_an_imported_table(world):
    await world.scorpion_fight()
    await world.eve.do("check", rolls=[6, 7])
    (abroad,) = world.another_server(world.gm)
    await abroad.do("import", file=("table.json", await world.gm.export_file()))
    await world.eve.press("Delete everything", await world.eve.do("privacy delete"))
    assert str(world.eve.id) not in await everything_stored(world)


@pytest.mark.parametrize("deleted_first", [False, True])
async def test_deletion_reaches_undo_images_that_know_a_character_by_id_alone(world, deleted_first):
    zed = world.person("Zedekiah")
    await world.scorpion_fight()
    await zed.join(name="Zedric", weapons="Zedblade 4")
    await zed.do("attack", rolls=[1, 2])
    if deleted_first:
        await zed.press("Delete", await zed.do("character delete"))
    await world.gm.do("foe add", name="Rat")
    await zed.press("Delete everything", await zed.do("privacy delete"))
    assert "Zed" not in await everything_stored(world)
    assert "Hero misses" in await world.ann.do("attack", target="Scorpion", rolls=[1, 2, 3])


async def test_deletion_reaches_an_attack_that_fell_away(world):
    zed = world.person("Zedekiah")
    await world.scorpion_fight()
    await zed.join(name="Zedric")
    await world.gm.do("foe attack", foe="Scorpion", target="Zedric")
    assert "attack on Zedric falls away" in await world.gm.do("foe status", foe="Scorpion", status="fled")
    await zed.press("Delete everything", await zed.do("privacy delete"))
    assert "Zed" not in await everything_stored(world)


async def test_a_large_export_comes_in_parts_that_hold_each_entry_once(world, zed, monkeypatch):
    def entries(answer):
        (data,) = answer.files.values()
        tables = [table for server in json.loads(data)["servers"] for table in server["tables"]]
        return [(table["channel"], entry) for table in tables for entry in table["log"]]

    whole = entries(await zed.do("privacy export"))
    monkeypatch.setattr(privacy, "PART_BYTES", 3000)
    parts = [await zed.do("privacy export")]
    while "Next part" in parts[-1].buttons:
        parts.append(await zed.press("Next part", parts[-1]))
    assert len(parts) > 2
    assert "last part" in parts[-1]
    assert [entry for part in parts for entry in entries(part)] == whole


async def test_an_export_holds_open_13s_but_no_secret_of_a_hidden_foe(world):
    await world.gm.do("encounter start")
    await world.gm.do("foe add", name="Shade", weapons="Gloomfang 3", hidden=True)
    await world.ann.join(**HERO)
    await world.gm.do("foe attack", foe="Shade", target="Hero")
    await world.ann.do("defend", rolls=[6, 7])
    (data,) = (await world.ann.do("privacy export")).files.values()
    assert json.loads(data)["servers"][0]["tables"][0]["state"]["open_thirteens"][0]["who"]["name"] == "Hero"
    assert b"Gloomfang" not in data


async def test_a_deletion_covers_what_is_played_while_it_runs(world, zed, monkeypatch):
    rewrite, game, played = steps.rewrite, world.bot._game, []

    async def and_play(database, guild, channel, *rest):
        await rewrite(database, guild, channel, *rest)
        if channel == world.channel.id and not played:
            played.append(await game.perform(Caller(guild, channel, zed.id, "Zedekiah"), RollDice("d6")))

    world.dice.seed(1)
    monkeypatch.setattr(steps, "rewrite", and_play)
    await zed.press("Delete everything", await zed.do("privacy delete"))
    assert played[0].applied
    assert "Zed" not in await everything_stored(world)


@pytest.mark.parametrize("step", [(steps, "rewrite"), (personal, "rewrite_entries"), (personal, "leave_table")])
async def test_a_deletion_that_was_cut_short_can_be_finished(world, zed, monkeypatch, errors, step):
    await world.gm.do("foe add", name="Rat")
    with monkeypatch.context() as patch:
        patch.setattr(*step, mock.AsyncMock(side_effect=StorageError("full")))
        assert "again to finish" in await zed.press("Delete everything", await zed.do("privacy delete"))
    assert errors.take()
    await zed.press("Delete everything", await zed.do("privacy delete"))
    stored = await everything_stored(world)
    assert "Zed" not in stored
    assert str(zed.id) not in stored


async def test_a_new_table_of_the_schema_is_shown_exported_erased_and_purged(world):
    ids = (Column(name, BigInteger, primary_key=True) for name in ("guild_id", "owner_id"))
    mottoes = Table("mottoes", schema.metadata, *ids, Column("motto", Text))
    try:
        async with world.database.write(0) as connection:
            await connection.run_sync(mottoes.create)
        await world.sql(f"INSERT INTO mottoes VALUES (7, {world.ann.id}, 'Onward'), (7, {world.bob.id}, 'Homeward')")
        assert "such as plans: 1" in await world.ann.do("privacy show")
        (data,) = (await world.ann.do("privacy export")).files.values()
        assert json.loads(data)["servers"][0]["mottoes"] == [{"motto": "Onward"}]
        await world.ann.press("Delete everything", await world.ann.do("privacy delete"))
        assert await world.sql("SELECT motto FROM mottoes") == [("Homeward",)]
        await world.env.advance_time(32 * 86_400)
        assert await world.sql("SELECT motto FROM mottoes") == []
    finally:
        schema.metadata.remove(mottoes)
        await world.sql("DROP TABLE mottoes")


async def test_a_gms_notes_go_with_their_data(world):
    await world.gm.do("encounter start")
    await world.gm.do("foe add", name="Spy", ally=True, notes="A traitor")
    await world.gm.do("foe edit", foe="Spy", notes="A traitor twice over")
    await world.ann.join(name="Osk")
    await world.gm.press("Delete everything", await world.gm.do("privacy delete"))
    await world.bob.do("table gm", user=world.bob)
    for _ in range(2):
        assert "traitor" not in str([await world.dump(), await world.sql("SELECT events FROM log")])
        assert "Spy" in await world.bob.do("character show", character="Spy")
        await world.bob.do("undo")


async def test_a_deletion_removes_an_unreadable_campaign_only_if_the_person_played_in_it(world):
    await world.scorpion_fight()
    await world.eve.at(other := world.another_channel()).do("encounter start")
    await world.sql("UPDATE campaigns SET state = '{'")
    ours = await world.sql(f"SELECT campaign_id FROM tables WHERE channel_id = {world.channel.id}")
    eve = world.eve.at(world.another_channel("third"))
    await eve.press("Delete everything", await eve.do("privacy delete"))
    assert await world.sql("SELECT id FROM campaigns") == ours
    assert not await world.sql(f"SELECT user_id FROM people WHERE channel_id = {other.id}")
