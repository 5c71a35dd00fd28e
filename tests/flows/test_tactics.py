"""The plain buttons choose weapons and targets, and the odds are for what they choose."""

import pytest

from tests.harness import HERO

MISS = [1, 1, 1]


async def next_encounter(world):
    await world.gm.do("encounter end")
    await world.gm.do("encounter start", foe="Scorpion")


async def test_attack_takes_the_best_weapon_and_the_card_names_it(world):
    await world.gm.do("encounter start", foe="Scorpion")
    await world.ann.join(**HERO | {"weapons": "Dagger 1"})
    assert "Dagger" not in await world.ann.do("attack", weapon="Dagger", rolls=MISS)
    await world.ann.do("character edit", weapons="Dagger 1, Magic sword 5")
    await next_encounter(world)
    assert "with Magic sword" in await world.ann.press("Attack", world.board, rolls=MISS)


@pytest.mark.parametrize(("weapon", "named"), [("Dagger", "with Dagger"), ("Unarmed", "bare hands")])
async def test_the_weapon_last_chosen_outlasts_the_encounter(world, weapon, named):
    await world.gm.do("encounter start", foe="Scorpion")
    await world.ann.join(**HERO | {"weapons": "Magic sword 5, Dagger 1"})
    assert named in await world.ann.do("attack", weapon=weapon, rolls=MISS)
    await next_encounter(world)
    await world.restart()
    assert named in await world.ann.press("Attack", world.board, rolls=MISS)
    assert f"Hero with {weapon}" in await world.gm.do("odds encounter")


async def test_the_forecast_follows_the_weapon_that_foes_attack_will_use(world):
    await world.scorpion_fight()
    await world.gm.choose("Stinger", await world.gm.press("Pairings…", world.board))
    odds = await world.gm.do("odds encounter")
    assert ("wins 96.8% (exact)" in odds, "Scorpion with Stinger" in odds, "only" in odds) == (True, True, False)
    assert "Stinger" in await world.gm.press("Foes attack", world.board)


async def test_the_odds_of_a_defense_cover_all_that_one_defend_rolls(world):
    await world.gm.do("encounter start", foe="Minion", count=4)
    await world.ann.join(**HERO | {"armor": "none"})
    await world.gm.press("Foes attack", world.board)
    odds = await world.ann.do("odds defense")
    assert f"{1 - (11 / 24) ** 4:.1%} that the 4 attacks hurt Hero" in odds
    assert "Minion 4 (Club): 45.8% to dodge" in odds
    assert "54.2% that Minion 2 hurts Hero" in await world.ann.do("odds defense", attacker="Minion 2")


async def test_one_hidden_attacker_keeps_the_odds_of_a_defense_from_players(world):
    await world.scorpion_fight()
    await world.gm.do("foe add", name="Troll", hidden=True)
    await world.gm.press("Foes attack", world.board)
    assert "Troll is hidden" in await world.ann.refused("odds defense")


async def test_a_plans_ally_who_is_at_the_table_comes_once(world):
    await world.gm.do("bestiary save", name="Squire", ally=True, weapons="Spear 3")
    await world.gm.do("plan save", name="Den", foes="Rat, Squire")
    await world.gm.do("encounter start", plan="Den")
    await world.ann.join(**HERO)
    await world.gm.do("encounter end")
    shown = await world.gm.do("plan show", name="Den")
    assert ("1 at the table already" in shown, "Squire: " in shown, "Squire 2" in shown) == (True, True, False)
    await world.gm.do("encounter start", plan="Den")
    assert [each["name"] for each in (await world.gm.export())["combatants"]] == ["Hero", "Squire", "Rat"]


@pytest.mark.parametrize(
    ("entry", "plan", "setting", "hidden"),
    [({"hidden": True}, {"hidden": False}, False, False), ({}, {}, True, True), ({}, {"hidden": True}, False, True)],
)
async def test_a_plans_card_says_how_its_foes_will_arrive(world, entry, plan, setting, hidden):
    await world.gm.do("encounter start")
    await world.gm.slash("table settings", hide_foes=setting)
    await world.gm.do("encounter end")
    await world.gm.do("bestiary save", name="Ogre", weapons="Club 3", **entry)
    assert ("(hidden)" in await world.gm.do("plan save", name="Den", foes="Ogre", **plan)) == hidden
    await world.gm.do("encounter start", plan="Den")
    assert (await world.gm.export())["combatants"][0]["hidden"] == hidden
