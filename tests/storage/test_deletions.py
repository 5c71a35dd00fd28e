"""What was deleted stays deleted, whichever backup is restored and however. Also `unlucky13 erase`."""

import shutil

import pytest

from bot.engine.housekeeping import DAY
from bot.features.data.actions import purging
from bot.storage import deletions, engines
from bot.storage.errors import StorageError
from tests.harness import World
from tests.storage.support import command, contents


@pytest.fixture
async def world(empty_url):
    async with World(empty_url, backup_keep=0) as world:
        await world.scorpion_fight()
        await world.bob.join(name="Zedric")
        yield world


@pytest.fixture
async def backup(world, empty_url, tmp_path):
    await command(empty_url, "backup")
    (file,) = (tmp_path / "backups").glob("*.db")
    return file


async def delete(person):
    await person.press("Delete everything", await person.do("privacy delete"))


async def holds(where, *words):
    stored = repr(await contents(where))
    return any(str(word) in stored for word in words)


@pytest.mark.parametrize("lost", ["nothing", "the record", "the database", "all but a copy of the folder"])
async def test_a_deletion_survives_a_restore(world, backup, empty_url, tmp_path, lost):
    await delete(world.bob)
    (record,) = backup.parent.glob("*-deletions.txt")
    assert str(world.bob.id) not in record.read_text()
    url = empty_url
    if lost == "the record":
        record.unlink()
    elif lost == "the database":
        url = engines.file_url(tmp_path / "another.db")
    elif lost != "nothing":
        backup = backup.parent.rename(tmp_path / "stick") / backup.name
        url = engines.file_url(tmp_path / "new" / "u13.db")

    for _ in range(2):
        await command(url, "restore", backup)
        assert await holds(url, "Hero")
        assert not await holds(url, "Zedric", world.bob.id)


async def test_someone_who_came_back_keeps_what_they_have_made_since(world, backup, empty_url, tmp_path):
    await delete(world.bob)
    await world.bob.join(name="Phoenix")
    await command(empty_url, "backup", tmp_path / "later.db")
    await command(empty_url, "restore", backup)
    await command(empty_url, "restore", tmp_path / "later.db")
    assert await holds(empty_url, "Phoenix")

    await delete(world.bob)
    await command(empty_url, "restore", tmp_path / "later.db")
    assert not await holds(empty_url, "Phoenix")


@pytest.mark.parametrize("what", ["server", "channel"])
async def test_a_purge_survives_a_restore(world, backup, empty_url, what):
    if what == "server":
        world.env.backend.remove_guild(world.guild.id)
    else:
        world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    await world.env.advance_time(32 * DAY)
    await command(empty_url, "restore", backup)
    assert not await holds(empty_url, "Scorpion")
    assert await holds(empty_url, "Hero") == (what == "channel")


@pytest.mark.sqlite
async def test_a_backup_copied_over_the_database_by_hand_loses_the_person_too(world, backup, empty_url):
    await delete(world.bob)
    await world.database.close()
    shutil.copy(backup, world.database.file)
    await purging.catch_up(world.bot._game)
    assert not await holds(empty_url, "Zedric")


async def test_a_deletion_is_done_even_if_the_backup_folder_cannot_be_written(world, empty_url, tmp_path):
    (tmp_path / "backups").touch()
    await delete(world.bob)
    assert not await holds(empty_url, "Zedric")
    (tmp_path / "backups").unlink()
    await world.restart(backup_keep=7)
    assert deletions.person(world.bob.id) in deletions.read((tmp_path / "backups").glob("*.txt"))


async def test_erase_does_what_privacy_delete_does(world, backup, empty_url, capsys):
    await command(empty_url, "erase", world.bob.id)
    assert "Deleted all about user" in capsys.readouterr().out
    assert "Nothing is stored" in await world.bob.do("privacy show")
    await world.restart()
    assert ("Hero" in world.board.text, "Zedric" in world.board.text) == (True, False)
    await command(empty_url, "erase", f"<@{world.bob.id}>")
    assert "has nothing on user" in capsys.readouterr().out
    await command(empty_url, "restore", backup)
    assert not await holds(empty_url, "Zedric", world.bob.id)


async def test_erase_refuses_a_name_and_makes_no_database(empty_url, tmp_path, capsys):
    with pytest.raises(SystemExit):
        await command(empty_url, "erase", "ann#1234")
    assert "Copy User ID" in capsys.readouterr().err
    with pytest.raises(StorageError, match="has stored nothing"):
        await command(empty_url, "erase", 13)
    assert not list(tmp_path.iterdir())


async def test_a_restore_with_no_record_of_deletions_says_so(world, backup, tmp_path, capsys):
    (fresh := tmp_path / "fresh").mkdir()
    assert await command(engines.file_url(fresh / "u13.db"), "restore", shutil.copy(backup, fresh / "usb.db")) == 0
    assert "No u13-deletions.txt was found" in capsys.readouterr().out
