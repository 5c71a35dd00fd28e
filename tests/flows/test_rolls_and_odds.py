import asyncio
import threading

import pytest

from bot.engine.services import MOST_AT_ONCE
from bot.features.odds.actions.odds import ForecastShown
from bot.features.odds.views import chances
from tests.harness import HERO
from u13core.errors import RuleError
from u13core.odds import Forecast


async def test_a_roll_shows_every_die_and_how_it_was_read(world):
    rolled = await world.ann.do("roll", dice="4D6 K3 ＋2", comment="strength", rolls=[1, 4, 5, 6])
    assert "ann rolls: strength" in rolled
    assert "4d6kh3 [4, 5, 6 (not ~~1~~)] + 2 = **17**" in rolled.text.split("\n")
    await world.restart()
    assert "bob rolls: strength" in await world.bob.press("Roll again", rolled, rolls=[1, 1, 1, 1])
    assert "= 17" in await world.eve.do("log")


async def test_leftover_text_is_refused_at_the_spot(world):
    refused = await world.ann.refused("roll", dice="2d6 kq1")
    assert "2d6 kq1\n    ^" in refused
    assert "mistyped modifier" in refused


async def test_the_longest_rolls_fit_a_message(world):
    world.dice.seed(1)
    rolled = await world.ann.do("roll", dice="20x 50d1000", comment="*" * 200)
    assert len(rolled.posts) == 1
    assert rolled.text.count("= **") == 20
    await world.ann.do("log")


async def test_a_secret_roll_in_a_dm_and_its_reveal(world):
    ann = world.in_dm(world.ann)
    secret = await ann.do("roll", dice="greater", secret=True, rolls=[4, 9])
    assert secret.private
    assert (await ann.press("Roll again", secret, rolls=[1, 1])).private
    assert "= 4" in (await ann.press("Reveal", secret)).public[0].plain
    assert "already been revealed" in await ann.send_id(secret.buttons["Reveal"], secret)


async def test_the_odds_of_a_check(world):
    odds = await world.in_dm(world.ann).do("odds check", level=1)
    for words in ("71.7% to succeed", "Failure (2–12): 22.0%", "Critical (24): 2.0%"):
        assert words in odds
    assert "Critical (24): 0.1%" in await world.ann.do("odds check", difficulty=3)


async def test_the_odds_of_an_attack_follow_the_meter(world):
    await world.scorpion_fight()
    before = await world.ann.do("odds attack")
    assert before.plain.startswith("41.2% that Hero hurts Scorpion.\n")
    assert "71.7% to hit" in before
    assert "With a called shot" in before
    assert "out of action 17.9%" in before
    for amount in (4, 5, 6):
        await world.gm.do("damage", target="Scorpion", amount=amount)
    assert "a wound 0.0% · out of action 41.2%" in await world.ann.do("odds attack")
    defense = await world.gm.do("odds defense", weapon="sting")
    assert "22.0% to dodge" in defense
    assert "out of action 0.5%" in defense


async def test_the_odds_follow_the_bonus_for_doubles(world):
    await world.scorpion_fight()
    defense = (await world.ann.do("odds defense")).text
    await world.gm.do("table settings", doubles_bonus=True)
    assert "out of action 18.4%" in await world.ann.do("odds attack")  # 17.9%, and a double 6 on 71.7% of attacks
    assert "wins only 97.0% (exact)" in await world.gm.do("odds encounter")
    assert (await world.ann.do("odds defense")).text == defense


async def test_the_odds_of_a_duel_are_exact_and_leave_the_dice_alone(world):
    await world.scorpion_fight()
    odds = await world.gm.do("odds encounter")
    assert odds.private
    assert "wins 99.6% (exact) and loses 0.4%" in odds
    assert "That is for Scorpion with Claw.\nAgainst Scorpion with Stinger, the party wins only 96.8% (exact)." in odds
    assert "Hero: 0.4%" in odds
    assert odds.posts[0].pictures == 1
    assert world.dice.rolled == 0


async def test_a_bigger_fight_is_simulated_with_a_margin(world):
    await world.gm.do("encounter start", foe="Rat", count=2)
    assert "no fight to forecast" in await world.gm.refused("odds encounter")
    await world.ann.join(**HERO)
    assert "points, from" in await world.gm.do("odds encounter")


async def test_a_forecast_leaves_out_a_player_who_is_skipped(world):
    await world.scorpion_fight()
    await world.bob.join(**HERO | {"name": "Twin"})
    await world.bob.do("table away")
    odds = await world.gm.do("odds encounter")
    assert ("wins 99.6% (exact)" in odds, "left out: Twin" in odds) == (True, True)
    await world.ann.do("table away")
    assert "Everyone who is standing is away" in await world.gm.refused("odds encounter")


@pytest.mark.parametrize(
    ("win", "unfinished", "said", "unsaid"),
    [
        (1.0, 0.0, "wins **nearly 100%** (±0.1 points, from 10,000 simulated fights) and loses nearly 0%.", "never"),
        (0.7, 0.3, "take 1 to 500 or more", "nearly 100%"),
        (0.1, 0.9, "90.0% are still going after 500 rounds", "It lasts"),
    ],
)
def test_a_simulation_claims_no_certainty_and_no_length_past_its_horizon(win, unfinished, said, unsaid):
    forecast = Forecast.of(win, 0.0, unfinished, [win], [("Hero", 0.0)], trials=10_000)
    text = chances.forecast(ForecastShown(forecast, (), pictures=False)).embeds[0].description
    assert (said in text, unsaid in text, "Hero: nearly 0%" in text) == (True, False, True)


async def test_slow_work_runs_off_the_event_loop_and_only_a_few_at_once(world):
    compute, finish = world.bot._game.compute, threading.Event()
    running = asyncio.gather(*(compute(lambda: finish.wait(30)) for _ in range(MOST_AT_ONCE)))
    await asyncio.sleep(0)
    with pytest.raises(RuleError, match="busy"):
        await compute(threading.get_ident)
    finish.set()
    assert all(await running)
    assert await compute(threading.get_ident) != threading.get_ident()


async def test_luck_counts_rolled_dice_once_and_not_real_or_secret_ones(world):
    await world.scorpion_fight()
    await world.ann.press("Accept Bad Thing", await world.ann.do("attack", rolls=[1, 6, 7]), rolls=[4, 4])
    await world.ann.do("check", dice="12 12")
    await world.bob.do("roll", dice="2d12 + d6", rolls=[12, 12, 6])
    await world.bob.do("check", secret=True, rolls=[2, 2])
    hers = await world.eve.do("odds luck", player=world.ann)
    assert "5 d12s" in hers
    assert "Unlucky 13s: 1 in 1 check" in hers
    assert "Too few dice to tell" in hers
    assert "7 d12s" in await world.eve.do("odds luck")
    assert "9 d12s" in await world.gm.do("odds luck")
    assert hers.posts[0].pictures == 1


@pytest.mark.parametrize(("command", "verb"), [("odds attack", "to hit"), ("odds defense", "to dodge")])
async def test_odds_ask_which_foe(world, command, verb):
    assert "in a server's channel" in await world.in_dm(world.ann).refused(command)
    await world.gm.do("encounter start", foe="Minion", count=2)
    await world.ann.join(**HERO)
    odds = await world.ann.choose("Minion 2", await world.ann.do(command))
    assert verb in odds
    assert "Minion 2" in odds


async def test_becoming_the_gm_opens_no_secret_from_before_there_was_one(world):
    await world.ann.do("roll", dice="d20", comment="mine", secret=True, rolls=[17])
    await world.eve.do("encounter start")
    await world.ann.do("roll", dice="d20", comment="shared", secret=True, rolls=[17])
    log = await world.eve.do("log")
    assert ("mine" in log, "shared" in log) == (False, True)


async def test_a_user_installed_app_rolls_on_a_server_that_lacks_the_bot(world, monkeypatch):
    """The simulator has no user installs, so each event is rewritten as Discord would send it."""
    emit = world.env.backend.emit

    def from_a_user_install(event, data):
        if event == "INTERACTION_CREATE":
            data |= {
                "guild_id": "4242",
                "app_permissions": "0",
                "authorizing_integration_owners": {"1": str(world.ann.id)},
            }
            data.pop("guild", None)
        emit(event, data)

    monkeypatch.setattr(world.env.backend, "emit", from_a_user_install)
    rolled = await world.ann.do("roll", dice="2d6", rolls=[3, 4])
    assert "= 2" in await world.ann.press("Roll again", rolled, rolls=[1, 1])
    assert "Success" in await world.ann.press("Accept Bad Thing", await world.ann.do("check", rolls=[6, 7]))
    assert await world.sql("SELECT guild_id FROM tables") == [(4242,)]
    assert not [call for call in world.env.http_requests if call.path.startswith("/channels")]


async def test_buttons_that_name_a_roll_by_its_number_alone_work(world):
    rolled = await world.ann.do("roll", dice="d6", secret=True, rolls=[3])
    table = f"u13:{world.channel.id:x}:c"
    assert "= 5" in await world.ann.send_id(f"{table}:again:1:1", rolled, rolls=[5])
    assert "= 3" in (await world.ann.send_id(f"{table}:reveal:1", rolled)).public[0].plain
