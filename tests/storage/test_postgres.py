"""The connection to PostgreSQL: the options of its URL, and a network that drops it without notice."""

import asyncio
import ssl
from contextlib import suppress

import pytest
from sqlalchemy import make_url

from bot.storage.database import Database
from bot.storage.errors import StorageError


class Relay:
    """Passes connections on to a server. Those that it has dropped stay open at both ends, and carry nothing."""

    def __init__(self, url):
        self.target, self.open, self.dropped, self.serving = make_url(url), [], [], []

    def drop(self):
        self.dropped = list(self.open)

    async def serve(self, reader, writer):
        self.serving.append(asyncio.current_task())
        server_reader, server_writer = await asyncio.open_connection(self.target.host, self.target.port or 5432)
        self.open += [writer, server_writer]
        await asyncio.gather(self.carry(reader, server_writer), self.carry(server_reader, writer))

    async def carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if writer not in self.dropped:
                    writer.write(data)
        if writer not in self.dropped:
            writer.close()


@pytest.fixture
async def relayed(empty_url):
    relay = Relay(empty_url)
    async with await asyncio.start_server(relay.serve, "127.0.0.1", 0) as server:
        url = relay.target.set(host="127.0.0.1", port=server.sockets[0].getsockname()[1])
        async with Database(f"{url.render_as_string(hide_password=False)}?command_timeout=1") as database:
            yield relay, database
        for writer in relay.open:
            writer.close()
        await asyncio.gather(*relay.serving)


async def ask(connecting):
    async with asyncio.timeout(30), connecting as connection:
        return (await connection.exec_driver_sql("SELECT 13")).scalar()


@pytest.mark.postgres
async def test_idle_connections_that_were_dropped_are_replaced_and_nothing_fails(relayed):
    relay, database = relayed
    await asyncio.gather(ask(database.read()), ask(database.write(1)))
    relay.drop()
    assert [await ask(database.write(1)), await ask(database.read())] == [13, 13]


@pytest.mark.postgres
async def test_a_write_that_is_dropped_midway_fails_and_frees_its_lock(relayed):
    relay, database = relayed
    with pytest.raises(StorageError, match="cannot be reached"):
        async with asyncio.timeout(30), database.write(1) as connection:
            relay.drop()
            await connection.exec_driver_sql("SELECT 13")
    assert await ask(database.write(1)) == 13


@pytest.mark.postgres
async def test_the_options_that_guides_ask_for_are_taken(empty_url):
    options = "statement_cache_size=0&pgbouncer=true&connect_timeout=20&sslmode=disable&application_name=u13"
    async with Database(f"{empty_url}?{options}") as database, database.read() as connection:
        assert (await connection.exec_driver_sql("SHOW application_name")).scalar() == "u13"


@pytest.mark.postgres
async def test_sslrootcert_is_what_the_server_is_checked_against(empty_url, tmp_path, monkeypatch):
    (certificate := tmp_path / "my root.crt").touch()
    trusted = []
    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", lambda _, cafile: trusted.append(str(cafile)))
    async with Database(f"{empty_url}?sslmode=verify-full&sslrootcert={certificate}") as database:
        with pytest.raises(StorageError):  # the test server has no certificate that this one signed
            await ask(database.read())
    assert trusted[0] == str(certificate)


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("sslrootcert=nowhere.crt", "sslrootcert in the database's URL names no file"),
        ("command_timeout=soon", "must be a number of seconds"),
        ("timeout=-1", "must be a number of seconds"),
        ("server_settings=x", "has no option server_settings"),
    ],
)
def test_a_bad_option_is_named(option, cause):
    with pytest.raises(StorageError, match=cause):
        Database(f"postgresql+asyncpg://u13@127.0.0.1/u13?{option}")
