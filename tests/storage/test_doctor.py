import socket

import pytest
from sqlalchemy import make_url

from bot.storage.errors import StorageError
from tests.harness import World
from tests.storage.support import alter, command, contents, scribble


@pytest.fixture
def doctor(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)  # away from a developer's own .env

    async def run(url, **settings):
        status = await command(url, "doctor", **settings)
        said = capsys.readouterr().out
        assert status == ("PROBLEM" in said)
        return said

    return run


def files(folder):
    return {file: file.read_bytes() for file in folder.rglob("*")}


async def test_it_creates_nothing(doctor, empty_url, tmp_path):
    said = await doctor(empty_url, backup_keep=3)
    assert "when it starts" in said
    assert "No problems found" in said
    assert not files(tmp_path)


async def test_it_changes_nothing(doctor, empty_url, tmp_path):
    async with World(empty_url) as world:
        await world.scorpion_fight()
        assert "Every record can be read" in await doctor(empty_url)
    before = await contents(empty_url), files(tmp_path)
    assert "tables: 1, characters: 1" in await doctor(empty_url)
    assert (await contents(empty_url), files(tmp_path)) == before


async def test_it_names_each_unreadable_record(doctor, world):
    await world.scorpion_fight()
    await world.gm.do("bestiary save", name="Lurker")
    junk = "CAST(x'ff' AS TEXT)" if world.database.is_sqlite else "'junk'"
    for change in (
        f"characters SET state = {junk}",
        'beasts SET state = \'{"v":9,"d":{}}\'',
        "tables SET meta = '', state = '[]', board = '1'",
        "log SET events = 'junk' WHERE number = 2",
        "undo_images SET images = 'junk' WHERE number = 1",
    ):
        await world.sql(f"UPDATE {change}")
    said, here = await doctor(world.settings["database_url"]), f"channel_id {world.channel.id}"
    assert "Problems found: 7." in said
    assert f"guild_id {world.guild.id}, owner_id {world.ann.id})" in said
    for record in ("name_key 'lurker'", f"tables.meta ({here}", f"log.events ({here}, number 2)", "number 1)"):
        assert record in said


async def test_it_tells_older_newer_and_incomplete_schemas_apart(doctor, empty_url, next_release):
    async with World(empty_url) as world:
        await world.sql("ALTER TABLE tables DROP COLUMN played_at")
        assert "lacks tables.played_at" in await doctor(empty_url)
        next_release()
        assert "older than this release" in await doctor(empty_url)
        await world.sql("UPDATE alembic_version SET version_num = 'later'")
        assert "PROBLEM  The database is from a newer release" in await doctor(empty_url)


@pytest.mark.sqlite
async def test_it_finds_damage(doctor, empty_url):
    async with World(empty_url) as world:
        await world.scorpion_fight()
    alter(world.database.file, "DELETE FROM tables")
    assert "Some rows of log" in await doctor(empty_url)
    scribble(world.database.file, "ix_links_character_id")
    assert "damaged" in await doctor(empty_url)


async def test_it_checks_the_settings(doctor, tmp_path):
    (file := tmp_path / "file").touch()
    said = await doctor("sqlite://", discord_token="hunter2", backup_dir=file, health_file=tmp_path)
    assert "Problems found: 4." in said
    assert all(words in said for words in ("DISCORD_TOKEN", "BACKUP_DIR", "HEALTH_FILE", "in memory"))
    assert "hunter2" not in said


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("me:hunter2@{closed}/u13", "cannot be reached"),
        ("me@{closed}/u13?password=hunter2&sslmode=require", "cannot be reached"),
        ("me:hunter2@{closed}/u13?channel_binding=require", "no option channel_binding"),
        ("me:my@hunter2@{closed}/u13", "write @ as %40"),
        ("me:hunter2/u13", "cannot be read"),
    ],
)
async def test_no_output_holds_the_password(doctor, rest, message):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = "postgresql://" + rest.format(closed=f"127.0.0.1:{closed.getsockname()[1]}")
        said = await doctor(url)
        with pytest.raises(StorageError, match=message) as caught:
            await command(url, "backup")
    assert message in said
    assert "hunter2" not in f"{said} {caught.value} {caught.value.__cause__}"


@pytest.mark.postgres
async def test_a_wrong_name_is_told_from_an_outage(doctor, empty_url):
    url = make_url(empty_url).set(database="u13_no_such_database")
    assert "refused the user, the password or the database's name" in await doctor(url.render_as_string(False))
