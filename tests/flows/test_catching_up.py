import pytest

from tests.flows.test_help import phone_lines
from tests.harness import HERO, JALICE


async def test_it_tells_what_happened_since_and_offers_what_is_owed(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.gm.do("damage", target="Jalice", amount=4)
    await world.ann.do("attack", rolls=[1, 2, 3])
    assert "Nothing has happened" in await world.ann.do("catchup")
    await world.bob.do("attack", rolls=[9, 9, 5, 6, 7])
    await world.gm.do("damage", target="Hero", amount=6, reason="falling rocks")
    await world.gm.do("foe attack", foe="Scorpion", target="Hero")
    before = await world.dump()
    screen = await world.ann.do("catchup")
    assert screen.private
    assert await world.dump() == before
    assert "Hero: wound in 6\nHit by falling rocks." in screen
    assert "Hit, but not out: Scorpion." in screen
    assert "Jalice" not in screen
    assert "dodges" in await world.ann.press("Defend", screen, rolls=[9, 9, 9])


async def test_coming_back_is_no_action_and_what_was_undone_never_happened(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.ann.do("table away", mode="defend")
    await world.gm.do("narrate", text="The lamp goes out.")
    await world.gm.do("foe attack", foe="Scorpion", target="Hero", rolls=[9, 9, 9])
    await world.bob.do("attack", say="For *the* queen!", rolls=[1, 2])
    await world.gm.do("item add", name="Torch", character="Hero")
    await world.gm.do("damage", target="Jalice", amount=12)
    await world.gm.do("narrate", text="A mistake.")
    await world.gm.do("undo")
    await world.ann.do("table away", mode="back")
    await world.ann.do("roll", dice="d6", rolls=[1])
    screen = await world.ann.press("Catch up", world.board)
    for words in (
        "📖 The lamp goes out.",
        "For *the* queen!",
        "Dodged 1 attack.",
        "Torch",
        "Jalice: out of action",
    ):
        assert words in screen
    assert "mistake" not in screen
    assert screen.text.splitlines()[-1].startswith("Next: the GM")


async def test_the_latest_story_is_told_even_if_it_came_before(world):
    await world.scorpion_fight()
    await world.gm.do("narrate", text="First.")
    await world.gm.do("narrate", text="Second.")
    await world.ann.do("attack", rolls=[1, 2, 3])
    screen = await world.ann.do("catchup")
    assert ("First." in screen, "Second." in screen) == (False, True)
    assert list(screen.buttons) == ["Log"]
    assert "Foes attack" in (await world.gm.do("catchup")).buttons
    assert "Lately at this table" in await world.eve.do("catchup")


async def test_it_keeps_secrets(world):
    await world.scorpion_fight(hidden=True)
    await world.ann.do("table away", mode="defend")
    await world.gm.do("damage", target="Scorpion", amount=5)
    await world.gm.do("foe attack", foe="Scorpion", weapon="Stinger", rolls=[1, 1, 1, 8, 8])
    await world.gm.do("check", character="Hero", skill="Notice", secret=True, rolls=[1, 2])
    screen = await world.ann.do("catchup")
    assert "Hit by Scorpion." in screen
    assert "Hit, but not out: Scorpion." in screen
    assert not any(secret in screen for secret in ("Stinger", "Notice", "wound in 5"))


async def test_the_results_of_an_ask_and_an_open_one(world):
    await world.gm.do("table gm", user=world.gm)
    await world.ann.join(**HERO)
    await world.gm.press("GM: roll the rest", await world.gm.do("ask", skill="Climb"), rolls=[1, 2])
    await world.gm.do("ask", skill="Swim")
    screen = await world.ann.do("catchup")
    assert "Climb" in screen
    assert "Swim" in await world.ann.press("Roll", screen, rolls=[9, 9])


async def test_an_empty_table_says_so(world):
    assert "Nothing is logged" in await world.ann.refused("catchup")


@pytest.mark.parametrize("seed", range(3))
async def test_three_rounds_of_a_big_fight_fit_one_screen(world, seed):
    world.dice.seed(seed)
    await world.gm.do("encounter start", foe="Minion", count=8)
    await world.gm.do("foe add", name="Troll")
    await world.ann.join(**HERO)
    await world.ann.do("table away", mode="defend", thirteens="accept")
    for name in ("Jalice", "Brann", "Wren"):
        await world.bob.join(**JALICE | {"name": name})
    await world.bob.do("table away", mode="defend")
    for number in range(3):
        await world.gm.do("narrate", text="The stairs shake. " * 20)
        await world.gm.do("damage", target=f"Minion {number + 1}, Troll", amount=7)
        await world.gm.do("condition add", who="Hero", name=f"Trouble {number}")
        await world.gm.press("Foes attack", world.board)
        await world.gm.slash("encounter next")
    (screen,) = (await world.ann.do("catchup")).posts
    assert phone_lines(screen.text) <= 19
    for words in ("The stairs shake.", "Hero: ", "Out of action: Minion 1, Minion 2 and Minion 3.", "Next: "):
        assert words in screen.plain


async def test_a_secret_13_is_offered_to_those_who_can_answer_it(world):
    await world.scorpion_fight()
    await world.ann.do("check", skill="Stealth", secret=True, rolls=[6, 7])
    assert "13" not in (await world.bob.do("catchup")).text.splitlines()[-1]
    assert list((await world.bob.do("catchup")).buttons) == ["Log"]
    for person in (world.ann, world.gm):
        question = await person.press("Answer 13", await person.do("catchup"))
        assert question.private
        assert "Accept Bad Thing" in question.buttons
