"""Rate limits and quotas, and that one person cannot hold up the rest."""

import pytest

from bot.engine import quotas
from bot.engine.game import Game
from tests.harness import World


async def test_a_spammer_is_refused_for_a_minute_and_nobody_else_is(database_url):
    async with World(database_url, rate_limit=3) as world:
        world.dice.seed(1)
        answers = [await world.eve.slash("roll", dice="d6") for _ in range(5)]
        assert [answer.refused for answer in answers] == [False] * 3 + [True] * 2
        assert "Try again in 60 seconds" in answers[-1]
        assert world.dice.rolled == 3
        await world.ann.do("roll", dice="d6")
        offers = [await world.eve.complete("foe add", "name", "troll") for _ in range(4)]
        assert list(map(bool, offers)) == [True] * 3 + [False]
        await world.env.advance_time(60)
        await world.eve.do("roll", dice="d6")


@pytest.mark.parametrize(("command", "options"), [("roll", {"dice": "d6"}), ("log", {})])
async def test_a_burst_from_one_person_waits_behind_everyone_else(fight, monkeypatch, command, options):
    fight.dice.seed(1)
    started, perform = [], Game.perform

    def noting(game, caller, *request):
        started.append(caller.user)
        return perform(game, caller, *request)

    monkeypatch.setattr(Game, "perform", noting)
    await fight.at_once(*(person.do(command, **options) for person in [fight.eve] * 20 + [fight.ann]))
    assert len(started) == 21
    assert started.index(fight.ann.id) <= 2


@pytest.mark.parametrize(
    ("quota", "command", "who"),
    [
        ("CHARACTERS_EACH", "character create", "ann"),
        ("CHARACTERS_A_SERVER", "character create", "bob"),
        ("BEASTS_EACH", "bestiary save", "ann"),
        ("BEASTS_A_SERVER", "bestiary save", "bob"),
    ],
)
async def test_a_quota_refuses_clearly_and_only_on_its_server(world, monkeypatch, quota, command, who):
    monkeypatch.setattr(quotas, quota, 1)
    await world.ann.do(command, name="First")
    assert "The limit is 1 " in await getattr(world, who).refused(command, name="Second")
    await world.another_server(getattr(world, who))[0].do(command, name="Second")


async def test_the_quotas_on_tables_and_gms(fight, monkeypatch):
    monkeypatch.setattr(quotas, "TABLES_A_SERVER", 1)
    monkeypatch.setattr(quotas, "GMS_A_TABLE", 1)
    assert "The limit is 1 tables" in await fight.gm.at(fight.another_channel()).refused("encounter start")
    assert "The limit is 1 GMs" in await fight.gm.refused("table gm", user=fight.bob, how="add as co-GM")
    await fight.gm.do("encounter next")
