"""/ask, and opposed checks."""

import pytest

from tests.harness import HERO, JALICE

PASS, FAIL, THIRTEEN = [9, 9], [1, 2], [6, 7]


@pytest.fixture
async def party(world):
    await world.gm.do("table gm", user=world.gm)
    await world.ann.join(**HERO, skills="Climb 3")
    await world.bob.join(**JALICE)
    return world


async def test_one_card_pings_fills_in_and_ends_with_who_passed(party):
    asked = await party.gm.do("ask", skill="Climbing", say="A cliff *looms*")
    (card,) = asked.posts
    assert (asked.pings, "A cliff *looms*" in card.text) == ({party.ann.id, party.bob.id}, True)
    before, roll = len(party.posts()), card.buttons["Roll"]
    await party.ann.press("Roll", card, rolls=[2, 9, 9])  # at her own level, which is a bonus
    assert "✅ Hero 9, 9 (not ~~2~~) = 18" in card.plain
    assert "Next: Jalice to roll" in card.plain
    assert len(party.posts()) == before
    assert "You have rolled already" in await party.ann.press("Roll", card)
    assert "You were not asked" in await party.eve.press("Roll", card)
    await party.restart()
    await party.bob.press("Roll", card, rolls=FAIL)
    assert card.plain.endswith("Climb: Hero passed.")
    assert list(card.buttons) == ["Sheet", "GM…"]
    assert "That check is over" in await party.bob.send_id(roll, card)

    await party.gm.do("undo")
    assert "⏳ Jalice" in card.plain
    assert "Roll" in card.buttons
    await party.gm.do("redo")
    assert card.plain.endswith("Climb: Hero passed.")
    for _ in range(3):
        await party.gm.do("undo")
    assert "taken back" in card.text


@pytest.mark.parametrize(
    ("answer", "damage", "wounds"), [("Accept Bad Thing", [], ""), ("Take the failure", [5, 8], "5:5")]
)
async def test_a_13_gives_the_usual_choice_and_a_failure_the_damage(party, answer, damage, wounds):
    (card,) = (await party.gm.do("ask", skill="Swim", damage="greater")).posts
    hurt = await party.ann.press("Roll", card, rolls=[*FAIL, 6, 9])
    assert "Hero takes a wound in box 6" in hurt
    assert any(post.pictures for post in hurt.public)
    await party.bob.press("Roll", card, rolls=THIRTEEN)
    assert "Unlucky 13" in card.text
    assert "passed" not in card.text
    await party.bob.press(answer, rolls=damage)
    assert await party.gm.wounds("Jalice") == wounds
    assert card.plain.endswith("nobody passed." if wounds else "Jalice passed.")


async def test_the_gm_rolls_for_the_absent_or_closes_it(party):
    (card,) = (await party.gm.do("ask", skill="Swim")).posts
    assert (await party.ann.press("GM: close", card)).refused
    assert (await party.ann.press("GM: roll the rest", card)).refused
    await party.gm.choose("Jalice", await party.gm.press("Roll", card), rolls=PASS)
    await party.gm.press("GM: close", card)
    assert card.plain.endswith("Swim: Jalice passed.")
    (card,) = (await party.gm.do("ask", skill="Swim", who="Hero and Jalice")).posts
    await party.gm.press("GM: roll the rest", card, rolls=PASS * 2)
    assert card.plain.endswith("Hero and Jalice passed.")


async def test_only_the_gm_sees_a_secret_one(party):
    (card,) = (await party.gm.do("ask", skill="Observation", secret=True)).posts
    await party.ann.press("Roll", card, rolls=[11, 10])
    offered = await party.bob.press("Roll", card, rolls=THIRTEEN)
    assert [post.private for post in offered.posts if "Accept Bad Thing" in post.buttons] == [True]
    await party.bob.press("Take the failure", offered)
    assert (await party.ann.press("GM: results", card)).refused
    for answer in (await party.ann.do("log"), await party.ann.do("catchup"), card):
        assert not any(word in answer.plain for word in ("11, 10", "6, 7", "Hero passed", "Success"))
    assert "11" not in str((await party.ann.export())["asks"])
    assert "Hero passed" in await party.gm.press("GM: results", card)
    assert "11, 10" in await party.gm.do("log")


async def test_it_is_awaited_in_a_fight_and_lapses_with_whoever_cannot_roll(party):
    await party.gm.do("encounter start", foe="Scorpion")
    await party.ann.do("attack", rolls=[1, 1, 1])
    (card,) = (await party.gm.do("ask", skill="Swim", who="Hero")).posts
    assert (await party.gm.press("Nudge")).pings == {party.ann.id, party.bob.id}
    assert "Roll" in (await party.ann.do("catchup")).buttons
    await party.gm.do("damage", target="Hero", amount=12)
    assert "closed with no roll" in card.text


async def test_an_opposed_check_takes_the_others_level_and_keeps_it_secret(party):
    await party.gm.do("encounter start")
    await party.gm.do("foe add", name="Guard", skills="Observation level 47, Stealth -3", hidden=True)
    party.explained = True
    sneak = await party.ann.do("check", skill="Stealth", against="Guard", against_skill="Observation", rolls=[9, 9, 1])
    assert "Penalty (lowest two of 3d12): Stealth 0 against a hidden foe" in sneak.why
    assert "Bonus" in (await party.ann.do("check", skill="Stealth", against="Guard", rolls=[1, 6, 7])).why
    await party.gm.do("ask", skill="Stealth", who="Jalice", against="Guard", against_skill="Observation")
    await party.bob.press("Roll", rolls=[6, 7, 9])
    seen = [*(post.text for post in party.ann.seen), (await party.ann.do("log")).text.replace("<t:", "\n<t:")]
    assert not any(" 47" in text for text in seen)
    assert all(thirteen["check"]["difficulty"] is None for thirteen in (await party.ann.export())["thirteens"])
    await party.bob.press("Take the failure")
    assert "their Observation 47" in await party.gm.press("Why?")


async def test_what_is_refused(party):
    assert "Only the GM" in await party.ann.refused("ask", skill="Swim")
    assert "Did you mean Climb" in await party.gm.refused("ask", skill="Clinb")
    assert "not both" in await party.gm.refused("ask", skill="Swim", against="Hero", difficulty=1)
    assert "needs against" in await party.ann.refused("check", skill="Swim", against_skill="Swim")
    assert "against themselves" in await party.ann.refused("check", skill="Swim", against="Hero")
    for _ in range(5):
        await party.gm.do("ask", skill="Swim")
    assert "5 checks are waiting" in await party.gm.refused("ask", skill="Swim")


@pytest.mark.parametrize(
    ("sheet", "typed"), [("Climb", "Climbing"), ("Riding", "ride"), ("Swim", "Swimming"), ("Tracks", "tracking")]
)
async def test_another_form_of_a_skills_name_rolls_that_skill(world, sheet, typed):
    await world.ann.join(name="Hero", skills=f"{sheet} 3")
    assert f"checks {sheet}" in await world.ann.do("check", skill=typed, rolls=[1, 9, 9])
    assert f"Did you mean {sheet}" in await world.ann.refused("check", skill=f"Night {sheet}")
    await world.ann.do("check", skill=f'"Night {sheet}"', rolls=PASS)


async def test_a_secret_one_ends_with_its_last_roll_and_an_absent_players_answer_stands(party):
    (card,) = (await party.gm.do("ask", skill="Swim", secret=True, damage="major")).posts
    await party.ann.press("Roll", card, rolls=THIRTEEN)
    await party.bob.press("Roll", card, rolls=PASS)
    assert card.plain.endswith("only the GM knows who passed.")
    await party.ann.do("table away", rolls=[7])
    assert (await party.gm.wounds("Hero"), (await party.gm.export())["thirteens"]) == ("7:7", [])


async def test_the_card_keeps_whoever_is_away_let_off_or_gone_with_a_13(party):
    await party.ann.do("table away")
    (card,) = (await party.gm.do("ask", skill="Swim", damage="major")).posts
    assert "Hero is away: the GM rolls" in card.plain
    await party.bob.press("Roll", card, rolls=THIRTEEN)
    await party.gm.press("GM: close", card)
    await party.bob.do("encounter leave")
    assert all(words in card.plain for words in ("asks Hero and Jalice", "Hero did not roll", "Jalice to answer a 13"))
    assert "Jalice takes a wound in box 7" in await party.bob.press("Take the failure", rolls=[7])


async def test_near_misses_of_other_kinds(world):
    await world.ann.join(name="Hero", skills="First Aid 2, Observation 2")
    assert "checks First Aid" in await world.ann.do("check", skill="1st aid", rolls=[1, 9, 9])
    assert "Did you mean Observation" in await world.ann.refused("check", skill="Observe")


async def test_the_gms_words_go_with_their_data(party):
    await party.gm.do("ask", skill="Swim", say="The lake is cursed")
    await party.gm.press("Delete everything", await party.gm.do("privacy delete"))
    assert "cursed" not in str(await party.dump()) + (await party.ann.do("log")).text


async def test_those_who_go_to_another_table_are_not_awaited_and_are_asked_again_when_they_return(party):
    await party.gm.do("encounter start", foe="Rat")
    await party.gm.do("foe add", name="Guard", ally=True)
    await party.gm.do("encounter end")
    (card,) = (await party.gm.do("ask", skill="Swim")).posts
    await party.ann.press("Roll", card, rolls=[9, 9])
    await party.gm.at(party.thread()).do("encounter join", character="Hero, Jalice")
    assert "Jalice" not in await party.gm.do("catchup")
    assert [len(ask["asked"]) for ask in (await party.gm.export())["asks"]] == [1]

    await party.gm.do("encounter join", character="Hero, Jalice")
    await party.bob.press("Roll", card, rolls=[1, 2])
    assert "Hero 9, 9 = 18 · passed" in card.plain
    assert "Jalice 1, 2 = 3 · failed" in card.plain
