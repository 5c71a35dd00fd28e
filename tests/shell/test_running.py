"""`unlucky13 run` with the real bot and discord.py's own login, on a stand-in for Discord's API and gateway."""

import asyncio
import os
import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import aiohttp
import discord
import pytest

from bot import cli
from bot.delivery.dispatcher import Dispatcher
from bot.operate import health, pacing
from bot.operate.pacing import Starts

CONNECT = discord.Client.connect
TOKEN = "made-up.bot.token"
USER = {"id": "13", "username": "Unlucky 13", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "13", "name": "", "description": "", "icon": None, "verify_key": "", "owner": USER}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False}


async def stop(_bot, number=signal.SIGTERM):
    signal.raise_signal(number)
    await asyncio.Future()


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


@pytest.fixture
def service(monkeypatch):
    """`refusal` is raised by every call to the API, and `gateway` is run in place of the connection."""
    service = SimpleNamespace(refusal=None, gateway=stop, logins=0)

    async def request(_http, route, **_):
        service.logins += route.path == "/users/@me"
        if service.refusal:
            raise service.refusal
        return {"/users/@me": USER, "/oauth2/applications/@me": APPLICATION}.get(route.path, [])

    monkeypatch.setattr(discord.http.HTTPClient, "request", request)
    for client in (discord.Client, discord.AutoShardedClient):
        monkeypatch.setattr(client, "connect", lambda bot: service.gateway(bot))
    return service


@pytest.fixture
def run(shell, service):
    return lambda **settings: shell("run", **{"DISCORD_TOKEN": TOKEN, "LOG_LEVEL": "WARNING"} | settings)


def http_error(status):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), "<html>\n</html>")


def test_with_no_token(shell, monkeypatch):
    assert "DISCORD_TOKEN is not set" in shell("run").line
    assert not list(Path().iterdir())
    monkeypatch.setattr(cli, "_playground", lambda **_: 7)
    ended = shell("run", "--or-playground")
    assert (ended.code, "Reset Token" in ended.out) == (7, True)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_it_invites_and_then_drains_on_a_signal(shell, service, monkeypatch, number):
    drained = []

    async def drain(*_):
        drained.append(True)

    monkeypatch.setattr(Dispatcher, "drain", drain)
    service.gateway = lambda bot: stop(bot, number)
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    ended = shell("run", "--or-playground")
    assert (ended.code, drained) == (0, [True])
    server, user = (parse_qs(urlsplit(word).query) for word in ended.out.split() if word.startswith("https"))
    assert (server["client_id"], server["scope"]) == (["13"], ["bot applications.commands"])
    assert int(server["permissions"][0]) == sum(1 << bit for bit in (10, 11, 14, 15, 16, 38))
    assert user["integration_type"] == ["1"]


@pytest.mark.parametrize(
    ("refusal", "said"),
    [
        (http_error(401), "Discord rejected DISCORD_TOKEN"),
        (http_error(503), "HTTP 503"),
        (aiohttp.ClientConnectionError("no route"), "cannot be reached"),
        (TimeoutError(), "cannot be reached"),
    ],
)
def test_a_failed_login_is_one_line(run, service, refusal, said):
    service.refusal = refusal
    assert said in run().line


def test_a_gateway_that_cannot_be_reached_gets_no_traceback(run, service, monkeypatch, errors):
    async def refuse(*_, **__):
        raise aiohttp.ClientConnectionError("no route")

    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "from_client", refuse)
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda _: 0)
    service.gateway = CONNECT
    retry, last = run().err.splitlines()
    assert "no route" in retry
    assert "cannot be reached" in last
    assert "Attempting a reconnect" in errors.take()


def test_a_bad_token_or_database_costs_no_login(run, service):
    assert "Paste the token alone" in run(DISCORD_TOKEN="Bot abc").line
    Path("u13.db").write_text("not a database" * 100)
    assert "damaged" in run().line
    assert service.logins == 0


def test_a_crash_shows_its_traceback_but_not_the_token(run, service):
    async def crash(bot):
        raise KeyError(bot.http.token)

    service.gateway = crash
    ended = run(LOG_LEVEL="DEBUG")
    assert (ended.code, "Traceback" in ended.err, "KeyError: '[hidden]'" in ended.err) == (1, True, True)
    assert TOKEN not in ended.out + ended.err


def test_a_crash_loop_waits_and_can_be_stopped_while_it_does(run, service, monkeypatch):
    service.refusal = http_error(401)
    monkeypatch.setattr(pacing, "FIRST_GAP", 300)
    for _ in range(3):
        assert "rejected" in run().line
    monkeypatch.setattr("bot.operate.running._log.warning", lambda *_: signal.raise_signal(signal.SIGTERM))
    assert (run().code, service.logins) == (0, 3)
    assert "rejected" in run(DISCORD_TOKEN="another.token").line


@pytest.mark.parametrize("shards", [1, 16])
@pytest.mark.parametrize("uptime", [0, 30, 299, 3601])
def test_no_crash_loop_reaches_a_thousand_logins_a_day(shards, uptime):
    now, starts, logins = 0, Starts(), 0
    while (now := now + starts.wait(now, shards)) < 86_400:
        starts, logins = Starts.read(starts.another(now, shards).write()), logins + shards
        now += uptime
    assert logins < 500


def test_a_quiet_hour_is_a_fresh_start_and_a_clock_set_back_is_no_trap():
    assert Starts(50, last=0).another(3600, 1) == Starts(1, 3600)
    assert Starts(50, last=10**9).wait(0, 1) == 300
    assert Starts.read("garbage") == Starts()


def test_health_follows_the_gateway_and_the_database(run, service, monkeypatch):
    file = Path("state/health")
    monkeypatch.setattr(health, "BEAT_SECONDS", 0.01)

    def rename(old, new):
        with closing(sqlite3.connect("u13.db")) as connection:
            connection.execute(f"ALTER TABLE {old} RENAME TO {new}")

    async def gateway(bot):
        for change, healthy in (
            (lambda: bot.dispatch("connect"), True),
            (lambda: bot.dispatch("disconnect"), False),
            (lambda: bot.dispatch("resumed"), True),
            (lambda: rename("notes", "lost"), False),
            (lambda: rename("lost", "notes"), True),
        ):
            assert os.access(file, os.F_OK) != healthy
            change()
            await until(lambda healthy=healthy: file.exists() == healthy)
        await stop(bot)

    service.gateway = gateway
    ended = run(HEALTH_FILE=file)
    assert ended.code == 0, ended.err
    assert "the database does not answer" in ended.err
    assert not file.exists()


def test_health_needs_every_shard(run, service, caplog):
    file = Path("health")

    async def gateway(bot):
        bot.dispatch("connect")
        bot.dispatch("shard_connect", 2)
        await until(lambda: "(shard 3)" in caplog.text)
        assert not os.access(file, os.F_OK)
        bot.dispatch("shard_connect", 3)
        await until(file.exists)
        bot.dispatch("shard_disconnect", 2)
        await until(lambda: not file.exists())
        await stop(bot)

    service.gateway = gateway
    ended = run(HEALTH_FILE=file, SHARD_COUNT=4, SHARD_IDS="2,3")
    assert ended.code == 0, ended.err
