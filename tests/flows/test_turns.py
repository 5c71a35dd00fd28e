"""Turns that are no attack, conditions as rounds pass, and the story."""

import pytest

from tests.harness import JALICE

MISS, DODGE = [1, 1, 1], [12, 12, 12]


@pytest.fixture
async def fight(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    return world


async def other(person, label, **how):
    return await person.choose(label, await person.press("Other…", person.world.board), **how)


async def test_any_deed_takes_the_turn_and_the_round_ends_by_itself(fight):
    form = await other(fight.ann, "Do something…")
    done = await fight.ann.submit(form, what="talks", skill="Persuasion", difficulty="1", rolls=[9, 9, 1])
    assert "Hero acts: talks" in done
    assert "already had a turn" in await fight.ann.refused("act")
    assert "already attacked" in await fight.ann.refused("attack")
    assert "Jalice waits" in await other(fight.bob, "Wait")
    await fight.gm.press("Foes attack")
    assert "Round 2 begins" in await fight.ann.press("Defend", rolls=DODGE)


async def test_help_moves_the_next_check_one_step_once_and_does_not_stack(fight):
    await fight.gm.do("foe add", name="Dog", ally=True)
    await other(fight.ann, "Help Jalice")
    assert "has help already" in await fight.gm.refused("act", help="Jalice", character="Dog")
    await fight.gm.do("act", character="Dog")
    await fight.gm.do("foe attack", foe="Scorpion", target="Jalice")
    fight.explained = True
    assert (
        "Normal (2d12): Agility 0 is below Fighting 1; Help is a step up"
        in (await fight.bob.do("defend", rolls=[9, 9])).why
    )
    await fight.bob.do("attack", rolls=[1, 1])
    assert "only someone else" in await fight.ann.refused("act", help="Hero")
    assert "only someone else" in await fight.ann.refused("act", help="Scorpion")


async def test_an_item_or_dropped_gear_takes_the_turn(fight):
    await fight.ann.do("item add", name="Potion", count=2)
    await fight.bob.do("gear drop", item="Dagger")
    await other(fight.ann, "Use Potion")
    assert "Next: the GM" in await other(fight.bob, "Pick up Dagger")
    hero, jalice, _ = (await fight.gm.export())["combatants"]
    assert (hero["items"], jalice["weapons"][0]["dropped"]) == (
        [{"name": "Potion", "count": 1, "note": "", "secret": False}],
        False,
    )


async def test_whoever_flees_is_attacked_once_more_and_is_back_for_the_next_fight(fight):
    await fight.ann.do("encounter flee")
    assert "is fleeing" in await fight.gm.refused("attack", character="Hero")
    await fight.bob.do("attack", rolls=[1, 1])
    await fight.gm.do("foe attack", foe="Scorpion", target="Hero")
    assert "Hero has left the fight" in await fight.ann.press("Defend", rolls=DODGE)
    assert "has fled" in await fight.ann.refused("attack")
    assert "has fled" in await fight.gm.refused("foe attack", foe="Scorpion", target="Hero")
    await fight.bob.do("attack", rolls=[1, 1])
    assert (await fight.gm.press("Foes attack")).pings == {fight.bob.id}
    await fight.bob.press("Defend", rolls=DODGE)
    await fight.gm.do("encounter end")
    await fight.gm.do("encounter start", foe="Rat")
    await fight.ann.do("attack", rolls=MISS)


async def test_an_ally_who_retreats_does_not_attack_and_one_who_fled_comes_back(fight):
    await fight.gm.do("foe add", name="Dog", ally=True)
    await fight.gm.do("foe status", foe="Dog", status="retreating")
    assert "retreating" in await fight.gm.refused("attack", character="Dog")
    await fight.gm.do("foe status", foe="Dog", status="fled")
    await fight.gm.do("encounter end")
    await fight.gm.do("encounter start", foe="Scorpion")
    await fight.gm.do("attack", character="Dog", rolls=[1, 1])


async def test_a_condition_counts_its_first_round_only_if_the_turn_is_still_to_come(fight):
    await fight.ann.do("attack", rolls=MISS)
    await fight.gm.do("condition add", name="Poison", who="the party", rounds=1, damage="major")
    ended = await fight.gm.do("encounter next", rolls=[6])
    assert "Poison ends for Jalice" in ended
    assert (await fight.gm.wounds("Hero"), await fight.gm.wounds("Jalice")) == ("", "6:6")
    assert "Poison ends for Hero" in await fight.gm.do("encounter next", rolls=[2])
    assert await fight.gm.wounds("Hero") == ""  # armor stopped it


async def test_fire_burns_before_a_troll_regenerates_and_may_ignore_armor(fight):
    await fight.gm.do("foe add", name="Troll")
    await fight.gm.do("condition add", name="Fire", who="Troll", damage="major", ignore_armor=True)
    await fight.gm.do("encounter next", rolls=[2])
    assert await fight.gm.wounds("Troll") == "1:1"
    await fight.gm.do("encounter next", rolls=[12])
    await fight.gm.do("encounter next")  # no damage for one who is out
    assert await fight.gm.wounds("Troll") == "1:1 12:12"


async def test_a_condition_counts_where_its_bearer_is_and_the_next_fight_takes_up_the_rest(fight):
    gm, ann = fight.gm.at(thread := fight.thread()), fight.ann.at(thread)
    await gm.do("encounter start", foe="Rat")
    await fight.gm.do("condition add", name="Dazed", who="Hero", rounds=3)

    async def left():
        return (await ann.export(what="characters"))["characters"][0]["conditions"][0]["rounds"]

    await gm.do("encounter next")
    assert await left() == 3
    await fight.gm.do("encounter next")
    await fight.gm.do("encounter end")
    assert await left() == 2
    await ann.do("encounter join")
    await gm.do("encounter next")
    assert await left() == 1


async def test_the_story_shows_on_cards_and_in_the_transcript_and_pings_nobody(fight):
    told = await fight.gm.do("narrate", text=f"The torch gutters, <@{fight.ann.id}> @everyone")
    said = await fight.ann.do("attack", say="For Jalice!", rolls=MISS)
    await fight.bob.do("check", skill="Observation", say="Is there a way out?", rolls=[9, 9])
    assert (told.pings, said.pings, "Hero: For Jalice!" in said) == (set(), set(), True)
    (transcript,) = (await fight.ann.do("log", download=True)).files.values()
    assert all(words in transcript.decode() for words in ("The torch gutters", "For Jalice!", "Is there a way out?"))
    assert "Only the GM" in await fight.ann.refused("narrate", text="I win")


@pytest.mark.parametrize(
    ("rolls", "granted"),
    [([1, 10, 10, 5, 9], True), ([1, 12, 12, 5, 9], True), ([1, 9, 10, 5, 9], False), ([1, 10, 11, 2, 9], False)],
)
async def test_the_favored_spot_is_granted_on_20_unless_armor_stops_the_hit(fight, rolls, granted):
    assert "not both" in await fight.ann.refused("attack", favoring="the tail", called_shot=True)
    fight.explained = True
    card = await fight.ann.do("attack", favoring="the tail", rolls=rolls)
    assert ("finds the tail" in card, "⭐" in card) == (granted, granted)


async def test_a_portrait_is_an_https_link_on_the_card(fight):
    for link in ("http://example.com/a.png", "https://", "javascript:alert(1)", "https://example.com/a b"):
        assert "link to a picture" in await fight.gm.refused("foe edit", foe="Scorpion", portrait=link)
    await fight.gm.do("foe edit", foe="Scorpion", portrait="https://example.com/s.png")
    (card,) = (await fight.ann.do("attack", rolls=MISS)).posts
    assert card.stored.embeds[0]["thumbnail"]["url"] == "https://example.com/s.png"


async def test_a_party_that_opens_with_words_still_goes_first(fight):
    for player in (fight.ann, fight.bob):
        await player.do("act", what="talks")
    await fight.gm.press("Foes attack")
    assert "Next: Hero and Jalice" in await fight.ann.press("Defend", rolls=DODGE)


async def test_no_round_begins_after_the_last_flight_and_the_gm_can_call_someone_back(fight):
    for player in (fight.ann, fight.bob):
        await player.do("encounter flee")
    assert "Round 2" not in await fight.gm.do("encounter next")
    await fight.gm.do("ask", skill="Athletics", who="Hero")
    await fight.gm.do("encounter extra", who="Hero")
    await fight.ann.do("attack", rolls=MISS)
