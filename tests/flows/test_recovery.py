import json

import pytest

from tests.harness import HERO, JALICE

FAIL = [1, 2, 3]


@pytest.fixture(autouse=True)
async def after_a_fight(world):
    await world.gm.do("encounter start")
    await world.ann.join(**JALICE)
    await world.bob.join(**HERO)
    await world.gm.do("encounter end")


async def hurt(world, name, *amounts):
    for amount in amounts:
        await world.gm.do("damage", target=name, amount=amount)


async def test_limit_treats_the_most_serious_and_treated_stays_with_the_wound(world):
    await hurt(world, "Jalice", 5, 5, 9)
    assert "20 minutes" in await world.ann.do("firstaid", limit=2, rolls=FAIL * 2)
    await world.restart()
    wounds = (await world.ann.export())["combatants"][0]["wounds"]
    assert [(w["box"], w["value"], w["treated"]) for w in wounds] == [(4, 4, True), (5, 5, False), (8, 8, True)]
    await world.ann.do("firstaid", rolls=FAIL)
    assert await world.ann.wounds("Jalice") == "4:4 5:4 8:8"
    assert "only once" in await world.ann.refused("firstaid")


async def test_a_medic_brings_someone_back_into_action(world):
    await hurt(world, "Hero", 12)
    assert "someone else must be the medic" in await world.bob.refused("firstaid")
    await world.gm.do("encounter start")
    assert "GM's call" in await world.ann.refused("firstaid", patient="Hero")
    recap = await world.gm.do("encounter end")
    asked = await world.ann.press("Treat wounds", recap)
    assert asked.options == ["Jalice treats Hero"]
    aid = await world.ann.choose("Jalice treats Hero", await world.ann.choose("Hero", recap), rolls=FAIL)
    assert "Jalice treats Hero" in aid
    assert "Back in action" in aid


async def test_the_gm_can_allow_first_aid_in_a_fight(world):
    await hurt(world, "Hero", 6)
    await world.gm.do("encounter start", foe="Rat")
    await world.gm.do("firstaid", patient="Hero", medic="Jalice", rolls=[9, 9, 1])
    assert await world.gm.wounds("Hero") == ""


async def test_nobody_slips_out_of_a_fight_to_heal(world):
    await hurt(world, "Jalice", 6)
    await world.gm.do("encounter start", foe="Rat")
    elsewhere = world.ann.at(world.another_channel())
    assert "in a fight in another channel" in await elsewhere.refused("firstaid")
    assert "in a fight in another channel" in await elsewhere.refused("rest")
    assert "during a fight" in await world.gm.refused("rest")


async def test_only_someone_at_the_table_treats_others(world):
    await hurt(world, "Hero", 6)
    await world.eve.do("character create", name="Quack")
    assert "has not joined" in await world.eve.refused("firstaid", patient="Hero")
    assert "not yours" in await world.bob.refused("firstaid", medic="Jalice")


async def test_a_13_pauses_first_aid_at_that_wound(world):
    await hurt(world, "Jalice", 5, 8, 10)
    paused = await world.ann.do("firstaid", rolls=[*FAIL, 1, 6, 7])
    assert "Unlucky 13 on the wound in box 8" in paused
    assert await world.ann.wounds("Jalice") == "4:4 8:8 10:10"
    await world.restart()
    finished = await world.ann.press("Accept Bad Thing", paused, rolls=FAIL)
    assert "It leaves an ugly scar" in finished.options
    assert await world.ann.wounds("Jalice") == "2:2 4:4 9:9"


async def test_the_gm_rests_the_party_and_a_player_only_their_own(world):
    await hurt(world, "Jalice", 5, 5)
    await hurt(world, "Hero", 4)
    await world.gm.do("rest", rolls=[7, 7, 1, 1, 9, 9])
    assert [await world.gm.wounds(name) for name in ("Jalice", "Hero")] == ["4:4 5:5", "3:3"]
    await world.bob.do("rest", days=2, rolls=[6, 7, 9, 9])
    assert [await world.gm.wounds(name) for name in ("Jalice", "Hero")] == ["4:4 5:5", "2:2"]
    assert "not yours" in await world.bob.refused("rest", character="Jalice")


async def test_a_single_day_offers_its_13s_each_on_its_own_card(world):
    await hurt(world, "Jalice", 5)
    await hurt(world, "Hero", 4)
    rested = await world.gm.do("rest", rolls=[6, 7, 6, 7])
    assert rested.pings == {world.ann.id, world.bob.id}
    await world.ann.press("Accept Bad Thing", rested.posts[1])
    await world.bob.press("Take the failure", rested.posts[2])
    assert [await world.gm.wounds(name) for name in ("Jalice", "Hero")] == ["4:4", "4:4"]


async def test_resting_until_healed_is_one_summary_and_one_undo(world):
    await hurt(world, "Jalice", 4)
    await hurt(world, "Hero", 5)
    rested = await world.gm.do("rest", until_healed=True, rolls=[1, 1] + [9, 9] * 9)
    assert len(rested.posts) == 1
    assert "Jalice rests for 5 days: wound in 4 → unhurt" in rested
    assert "no wounds to heal" in await world.gm.refused("rest")
    await world.gm.do("undo")
    assert [await world.gm.wounds(name) for name in ("Jalice", "Hero")] == ["4:4", "5:5"]


async def recap_of_a_fight(world):
    await world.gm.do("encounter start")
    return await world.gm.do("encounter end")


async def test_treat_wounds_spends_nothing_before_it_has_offered_the_best_medic(world):
    await hurt(world, "Hero", 6)
    recap = await recap_of_a_fight(world)
    assert "Best medic: Jalice, 71.7%" in recap
    assert "0 hits" not in recap
    before = await world.dump()
    offer = await world.bob.press("Treat wounds", recap)
    assert offer.options == ["Ask Jalice to treat Hero", "Hero treats their own wounds"]
    assert [option["description"][:5] for option in offer.posts[0].controls[0]["options"]] == ["71.7%", "45.8%"]
    plea = await world.bob.choose("Ask Jalice to treat Hero", offer)
    assert plea.pings == {world.ann.id}
    assert "not yours" in await world.bob.press("Treat Hero", plea)
    assert "no character here" in await world.eve.press("Treat wounds", recap)
    assert await world.dump() == before
    await world.restart()
    assert "Jalice treats Hero" in await world.ann.press("Treat Hero", plea, rolls=FAIL)
    assert "only once" in await world.ann.press("Treat Hero", plea)


async def test_the_gm_is_offered_the_best_medic_for_each_patient(world):
    await hurt(world, "Hero, Jalice", 6)
    offer = await world.gm.press("Treat wounds", await recap_of_a_fight(world))
    assert offer.options == ["Jalice treats their own wounds", "Jalice treats Hero", "Hero treats their own wounds"]


async def test_rest_is_offered_until_everyone_is_healed(world):
    await hurt(world, "Hero", 4)
    await world.ann.do("firstaid", patient="Hero", rolls=FAIL)
    recap = await recap_of_a_fight(world)
    assert list(recap.buttons)[:2] == ["Rest", "Rest until healed"]
    await world.bob.press("Rest", recap, rolls=[9, 9])
    assert "2 days" in await world.bob.press("Rest until healed", recap, rolls=[9, 9] * 2)
    assert "Rest" not in (await recap_of_a_fight(world)).buttons


async def test_a_player_rests_all_of_their_characters_here(world):
    await world.bob.join(name="Squire")
    await hurt(world, "Hero, Squire", 5)
    await world.bob.do("rest", rolls=[9, 9] * 2)
    assert [await world.gm.wounds(name) for name in ("Hero", "Squire")] == ["4:4", "4:4"]


async def test_full_cards_explain_first_aid(world):
    await hurt(world, "Jalice", 5)
    short = await world.ann.do("firstaid", rolls=FAIL)
    await world.gm.do("undo")
    await world.gm.do("table settings", cards="full")
    full = await world.ann.do("firstaid", rolls=FAIL)
    for words in ("First Aid 1 is above", "Time: 10 minutes", "Before: wound in 5"):
        assert words in full
        assert words not in short


async def test_the_towns_healer_needs_no_sheet(world):
    await hurt(world, "Hero", 5, 12)
    assert "Only the GM" in await world.bob.refused("firstaid", healer_level=3)
    assert "not both" in await world.gm.refused("firstaid", healer_level=3, medic="Jalice")
    paused = await world.gm.do("firstaid", healer_level=2, rolls=[1, 6, 7])
    assert "A healer (First Aid 2) treats Hero" in paused
    await world.restart()
    (abroad,) = world.another_server(world.gm)
    await abroad.do("import", file=("table.json", await world.gm.export_file()))
    refusal = await world.bob.press("Accept Bad Thing", paused)
    assert refusal.refused
    assert "That 13 is the healer's" in refusal
    assert "The healer accepts" in await world.gm.press("Accept Bad Thing", paused, rolls=[1, 9, 9])
    assert await world.gm.wounds("Hero") == "3:3"
    await world.gm.do("undo")
    assert await world.gm.wounds("Hero") == "5:5 12:12"


async def test_healing_starts_with_the_worst_wound_and_uses_up_no_first_aid(world):
    await hurt(world, "Hero", 5, 5, 12)
    assert "Only the GM" in await world.bob.refused("heal", target="Hero", amount=3)
    assert "no wounds" in await world.gm.refused("heal", target="Jalice", amount=3)
    assert "Back in action" in await world.gm.do("heal", target="the party", amount=14)
    await world.restart()
    assert await world.gm.wounds("Hero") == "3:3 5:5"
    await world.ann.do("firstaid", patient="Hero", rolls=FAIL * 2)
    await world.gm.do("undo")
    await world.gm.do("undo")
    assert await world.gm.wounds("Hero") == "5:5 6:5 12:12"


async def test_healing_a_hidden_foe_shows_no_number(world):
    await world.gm.do("encounter start")
    await world.gm.do("foe add", name="Ogre", hidden=True)
    await world.gm.do("wound add", who="Ogre", value=9)
    private, public = (await world.gm.do("heal", target="Ogre", amount=5)).posts
    assert private.private
    assert "wound in 4" in private.text
    assert "Ogre is healed, and is bleeding" in public.plain
    assert "wound" not in public.text
    ((state,),) = await world.sql("SELECT state FROM tables")
    ogre = json.loads(state)["d"]["npcs"][0]["id"]
    assert "is hidden" in await world.gm.send_id(f"u13:{world.channel.id:x}:c:aid:{ogre}", public)


@pytest.mark.parametrize("how_long", [{"days": 1}, {"until_healed": True}])
async def test_a_crowd_rests_in_one_message(world, how_long):
    await world.gm.do("encounter start")
    await world.gm.do("foe add", name="Ally", count=22, ally=True)
    await world.gm.do("encounter end")
    await hurt(world, "the party", *range(4, 12))
    world.dice.seed(1)
    rested = await world.gm.do("rest", **how_long)
    assert len(rested.posts) == 1
    assert "24 of the party rest" in rested
    assert ("Answer 13" in rested.buttons) == ("days" in how_long)
    while "days" in how_long and not (asked := await world.gm.press("Answer 13", rested)).refused:
        assert len(asked.posts) <= 4
        await world.gm.press("Take the failure", asked)
    assert "Unlucky 13" not in await world.gm.do("encounter show")
