"""Trouble with the database: a clear private message, nothing half-written, and play goes on once it is mended."""

import asyncio
import json
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from sqlalchemy import event

from bot.storage.database import EVERYTHING, Database
from tests.harness import HERO, World
from tests.storage.support import command, contents, scribble

sqlite, postgres = pytest.mark.sqlite, pytest.mark.postgres


@asynccontextmanager
async def pragma(world, setting):
    """In force on each connection that the writer opens meanwhile, for as long as that connection lives."""
    engine = world.database.engine

    def apply(connection, _record):
        connection.cursor().execute(f"PRAGMA {setting}")

    await engine.dispose()
    event.listen(engine.sync_engine, "connect", apply)
    yield
    event.remove(engine.sync_engine, "connect", apply)


@asynccontextmanager
async def no_more_pages(world):
    """The action's last statement is the one that needs new pages."""
    await world.sql("CREATE TABLE ballast (weight)")
    await world.sql("CREATE TRIGGER b AFTER INSERT ON undo_images BEGIN INSERT INTO ballast SELECT zeroblob(9e4); END")
    async with pragma(world, "max_page_count=1"):
        yield
    await world.sql("DROP TRIGGER b")
    await world.sql("DROP TABLE ballast")


@asynccontextmanager
async def commit_cut_short(world):
    """The system refuses to let the write-ahead log grow, two pages into the commit."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    await world.database.flush()  # or the commit might fit in the room that a checkpoint has freed
    log = world.database.file.with_name("u13.db-wal")
    resource.setrlimit(resource.RLIMIT_FSIZE, (log.stat().st_size + 9000, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@asynccontextmanager
async def locked(world):
    async with Database(world.settings["database_url"]) as other, other.write(EVERYTHING):
        yield


def read_only_file(world):
    """File modes do not bind root, so the connection is made read-only as SQLite would make it."""
    return pragma(world, "query_only=ON")


@asynccontextmanager
async def corrupt(world):
    await world.database.close()
    whole = scribble(world.database.file, "undo_images")
    yield
    with closing(sqlite3.connect(world.database.file)) as connection:
        assert not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    assert world.database.file.read_bytes().count(b"Scorpion") == whole.count(b"Scorpion")
    world.database.file.write_bytes(whole)


@asynccontextmanager
async def server_full(world):
    raising = "BEGIN RAISE 'kein Platz' USING ERRCODE = 'disk_full'; END"
    await world.sql(f"CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ {raising} $$")
    await world.sql("CREATE TRIGGER no_room AFTER INSERT ON undo_images EXECUTE FUNCTION no_room()")
    yield
    await world.sql("DROP FUNCTION no_room CASCADE")


@asynccontextmanager
async def read_only_server(world):
    async with Database(world.settings["database_url"]) as admin:
        async with admin.write(0) as connection:
            await connection.exec_driver_sql(
                f"ALTER DATABASE {admin.url.database} SET default_transaction_read_only=on"
            )
        await world.database.close()
        yield
        async with admin.write(0) as connection:
            await connection.exec_driver_sql(f"ALTER DATABASE {admin.url.database} RESET ALL")


@asynccontextmanager
async def connection_lost(world):
    ending = "BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NULL; END"
    await world.sql(f"CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS $$ {ending} $$")
    await world.sql("CREATE TRIGGER hang_up AFTER INSERT ON undo_images EXECUTE FUNCTION hang_up()")
    yield
    await world.sql("DROP FUNCTION hang_up CASCADE")


@pytest.mark.parametrize(
    ("trouble", "message"),
    [
        (locked, "locked by another program. Nothing was changed."),
        pytest.param(no_more_pages, "disk is full. Nothing was changed.", marks=sqlite),
        pytest.param(commit_cut_short, "disk is full or failing", marks=sqlite),
        pytest.param(read_only_file, "read-only. Nothing was changed.", marks=sqlite),
        pytest.param(corrupt, "damaged. Nothing was changed.", marks=sqlite),
        pytest.param(server_full, "disk is full. Nothing was changed.", marks=postgres),
        pytest.param(read_only_server, "read-only. Nothing was changed.", marks=postgres),
        pytest.param(connection_lost, "cannot be reached", marks=postgres),
    ],
)
async def test_trouble_is_explained_and_passes(empty_url, errors, trouble, message):
    async with World(f"{empty_url}?timeout=0.05") as world:
        await world.scorpion_fight()
        before = await contents(empty_url)
        async with trouble(world):
            answer = await world.gm.refused("damage", target="Hero, Scorpion", amount=6)
        assert message in answer
        assert answer.plain.split("Reference: ")[1] in errors.take()
        assert await contents(empty_url) == before

        await world.gm.do("damage", target="Hero, Scorpion", amount=7)
        assert await world.gm.wounds("Hero") == "7:7"
        await world.gm.do("undo")


async def test_an_unreadable_table_stops_no_other(world, errors):
    await world.scorpion_fight()
    gm, ann = (person.at(channel) for channel in [world.another_channel()] for person in (world.gm, world.ann))
    await gm.do("encounter start", foe="rat")
    await world.sql(f"UPDATE tables SET state = 'x' WHERE channel_id = {world.channel.id}")

    assert "stored table cannot be read" in await world.ann.refused("attack")
    assert errors.take()
    await ann.do("encounter join")
    await gm.do("damage", target="Hero", amount=6)
    await gm.do("undo")

    await world.sql(f"DELETE FROM tables WHERE channel_id = {world.channel.id}")
    await world.gm.do("encounter start")
    assert "Hero" in await world.ann.press("Leave that fight", await world.ann.do("encounter join"))


@pytest.mark.parametrize("way_out", ["the host deletes it", "/privacy delete"])
async def test_the_owner_of_an_unreadable_character_has_a_way_out(world, errors, way_out):
    await world.scorpion_fight()
    await world.sql("""UPDATE characters SET state = '{"v":1,"d":{"name":13}}'""")
    assert "stored character cannot be read" in await world.gm.refused("encounter next")
    assert errors.take()

    ann = world.ann.at(world.another_channel())
    await ann.do("encounter start")
    await ann.join(**HERO)
    (data,) = (await ann.do("privacy export")).files.values()
    assert json.loads(data)["servers"]

    if way_out == "/privacy delete":
        await ann.press("Delete everything", await ann.do("privacy delete"))
    else:
        await world.sql("DELETE FROM characters WHERE state LIKE '%13}}'")
    assert "Round 2" in await world.gm.do("encounter next")
    assert await command(world.settings["database_url"], "doctor") == 0


async def test_lesser_records_that_cannot_be_read_leave_the_table_playable(world, errors):
    gm = world.gm
    await gm.do("bestiary save", name="Lurker")
    await world.scorpion_fight()
    for change in ("beasts SET state = ''", "log SET events = '{}'", "tables SET board = '?'"):
        await world.sql(f"UPDATE {change}")
    await world.sql("UPDATE undo_images SET images = 'junk'")

    assert "stored undo step cannot be read" in await gm.refused("undo")
    assert errors.take()
    assert "Lurker" not in await gm.do("bestiary list")
    await gm.do("bestiary save", name="Lurker")
    await gm.do("damage", target="Hero", amount=6, reason="a fall")
    assert "a fall" in await gm.do("log")
    await gm.do("undo")
    assert await gm.wounds("Hero") == ""


async def test_one_servers_queue_neither_times_out_nor_takes_every_connection(empty_url):
    async def write(scope):
        async with database.write(scope):
            done.append(scope)

    done = []
    async with Database(f"{empty_url}?timeout=0.01") as database:
        async with database.write(1):
            queue = asyncio.gather(*(write(1) for _ in range(30)))
            await asyncio.sleep(0.1)  # ten times the wait for a lock
            async with database.read() as connection:
                assert (await connection.exec_driver_sql("SELECT 13")).scalar() == 13
            if not database.is_sqlite:
                await write(2)
        await queue
    assert done.count(1) == 30
