"""Each test gets a real database: a SQLite file or, with TEST_POSTGRES_URL set, one on that PostgreSQL server."""

import asyncio
import gc
import itertools
import logging
import os
import shutil

import pytest
from sqlalchemy import make_url

from bot.storage import schema
from bot.storage.database import Database
from bot.storage.migrate import migrate
from tests.harness import World

POSTGRES = os.environ.get("TEST_POSTGRES_URL")
_numbers = itertools.count()


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite: needs a SQLite file, and is left out of a run on PostgreSQL")
    config.addinivalue_line("markers", "postgres: needs PostgreSQL, and is left out of a run without it")


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks every imported module again, a tenth of the run


def pytest_collection_modifyitems(config, items):
    unfit = [item for item in items if item.get_closest_marker("sqlite" if POSTGRES else "postgres")]
    config.hook.pytest_deselected(items=unfit)
    items[:] = [item for item in items if item not in unfit]


async def _on(url, *statements):
    database = Database(url)
    async with database.engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
        for statement in statements:
            await connection.exec_driver_sql(statement)
    await database.close()


async def empty_postgres():
    """The URL of a new database with nothing in it, not even tables."""
    server = make_url(POSTGRES).set(drivername="postgresql+asyncpg")
    name = f"u13_test_{os.getpid()}_{next(_numbers)}"
    await _on(
        server.render_as_string(hide_password=False), f"DROP DATABASE IF EXISTS {name}", f"CREATE DATABASE {name}"
    )
    return server.set(database=name).render_as_string(hide_password=False)


@pytest.fixture(scope="session")
def new_database(tmp_path_factory):
    """Gives the URL of a migrated database with no rows. On PostgreSQL, each call empties the one before."""
    folder = tmp_path_factory.mktemp("databases")

    async def prepare():
        url = await empty_postgres() if POSTGRES else f"sqlite+aiosqlite:///{folder / 'template.db'}"
        database = Database(url)
        await migrate(database, None)
        await database.close()
        return url

    template = asyncio.run(prepare())

    async def make():
        if POSTGRES:
            emptied = (f"DELETE FROM {table.name}" for table in reversed(schema.metadata.sorted_tables))
            await _on(template, *emptied, "ALTER SEQUENCE characters_id_seq RESTART")
            return template
        (own := folder / str(next(_numbers))).mkdir()
        return f"sqlite+aiosqlite:///{shutil.copy(folder / 'template.db', own / 'u13.db')}"

    return make


@pytest.fixture
async def database_url(new_database):
    return await new_database()


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))

    def take(self):
        """The errors so far, which the test thereby expects."""
        taken, self.records = "\n".join(self.records), []
        return taken


@pytest.fixture(autouse=True)
def errors():
    """Any error that is logged fails the test, since the bot answers them politely and carries on."""
    logging.getLogger().addHandler(handler := Errors())
    yield handler
    logging.getLogger().removeHandler(handler)
    assert not handler.records, "\n".join(handler.records)


@pytest.fixture
async def world(database_url):
    async with World(database_url) as world:
        yield world
        assert not world.env.errors
