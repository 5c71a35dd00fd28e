import pytest

from tests.harness import HERO, JALICE


async def test_undo_is_public_exact_and_outlives_a_restart(world):
    await world.scorpion_fight()
    before = await world.gm.export_file()
    await world.ann.do("attack", rolls=[5, 7, 11, 4, 7])
    after = await world.gm.export_file()
    await world.restart()
    undone = await world.gm.do("undo")
    assert "Hero attacks Scorpion" in undone.public[0].plain
    assert await world.gm.export_file() == before
    await world.restart()
    await world.gm.press("Redo", undone)
    assert await world.gm.export_file() == after
    assert "nothing to redo" in await world.gm.refused("redo")


async def test_a_new_action_ends_redo_but_a_bystanders_roll_does_not(world):
    await world.scorpion_fight()
    await world.ann.do("attack", rolls=[1, 2, 3])
    await world.gm.do("undo")
    await world.bob.do("roll", dice="d6", rolls=[3])
    await world.bob.do("character create", **JALICE)
    await world.bob.do("check", rolls=[1, 2])
    await world.gm.do("redo")
    await world.gm.do("undo")
    await world.ann.do("attack", rolls=[1, 2, 4])
    assert "nothing to redo" in await world.gm.refused("redo")


async def test_an_undone_13_is_void_even_when_another_takes_its_place(world):
    await world.scorpion_fight()
    first = await world.ann.do("attack", rolls=[1, 6, 7])
    await world.gm.do("undo")
    await world.ann.do("attack", rolls=[1, 6, 7])
    assert "was undone" in await world.ann.send_id(first.buttons["Accept Bad Thing"], first)


async def test_an_undone_answer_brings_its_question_back(world):
    await world.scorpion_fight()
    accepted = await world.ann.press("Accept Bad Thing", await world.ann.do("attack", rolls=[1, 6, 7]), rolls=[5, 6])
    (menu,) = (control for control in accepted.posts[0].controls if "options" in control)
    undone = await world.gm.press("Undo", world.board)
    assert "was undone" in await world.gm.send_id(menu["custom_id"], accepted, value=menu["options"][0]["value"])
    assert await world.gm.wounds("Scorpion") == ""
    assert "misses" in await world.ann.press("Take the failure", undone)


async def test_the_end_of_an_encounter_can_be_undone(world):
    await world.scorpion_fight()
    await world.gm.do("foe attack", foe="Scorpion")
    await world.gm.press("End anyway", await world.gm.do("encounter end"))
    undone = await world.gm.do("undo")
    assert "Scorpion" in world.board.text
    assert "dodges" in await world.ann.press("Defend", undone, rolls=[9, 9, 9])


async def test_an_old_undo_button_does_not_take_back_something_newer(world):
    await world.scorpion_fight()
    board = await world.gm.press("GM…", world.board)
    button = board.buttons["Undo"]
    await world.gm.do("damage", target="Hero", amount=5)
    stale = await world.gm.send_id(button, board)
    assert "moved on" in stale
    assert await world.gm.wounds("Hero") == "5:5"
    await world.gm.press(next(iter(stale.buttons)), stale)
    assert await world.gm.wounds("Hero") == ""


async def test_a_deleted_character_comes_back_whole(world):
    await world.scorpion_fight()
    await world.gm.do("damage", target="Hero", amount=5)
    await world.ann.press("Delete", await world.ann.do("character delete"))
    await world.gm.do("undo")
    assert await world.ann.wounds("Hero") == "5:5"
    await world.gm.do("redo")
    await world.ann.do("character create", name="Hero")
    assert "already" in await world.gm.refused("undo")


async def test_with_no_gm_each_takes_back_their_own(world):
    await world.ann.do("character create", **JALICE)
    await world.ann.do("damage", target="Jalice", amount=7)
    assert "Only the GM" in await world.bob.refused("undo")
    await world.ann.do("undo")
    assert "unhurt" in await world.ann.do("meter")


async def test_the_log_pages_through_everything_and_downloads(world):
    assert "Nothing is logged" in await world.ann.refused("log")
    await world.scorpion_fight()
    for number in range(24):
        await world.ann.do("check", skill=f"Skill{number:02}", rolls=[1, 2])
    await world.gm.do("undo")
    page = await world.bob.do("log")
    assert "undone" in page
    assert "Newer" not in page.buttons
    pages = [page.text]
    while "Older" in page.buttons:
        page = await world.bob.press("Older", page)
        pages.append(page.text)
    assert all("".join(pages).count(f"checks Skill{number:02}") == 1 for number in range(24))
    assert "An encounter begins" in page
    assert (await world.bob.press("Newer", page)).text == pages[-2]

    transcript = (await world.bob.press("Download", page)).files["unlucky13-log.md"].decode()
    assert transcript.startswith("# Unlucky 13 transcript")
    assert transcript.index("Skill00") < transcript.index("undone") < transcript.index("Skill23")


async def test_a_very_long_transcript_comes_in_parts(world, monkeypatch):
    monkeypatch.setattr("bot.features.history.actions.transcript.TRANSCRIPT", 3)
    for number in range(5):
        await world.ann.do("roll", dice="d6", comment=f"try{number}", rolls=[1])
    latest = await world.ann.do("log", download=True)
    earlier = await world.ann.press("Earlier entries", latest)
    assert [answer.files["unlucky13-log.md"].count(b"try") for answer in (latest, earlier)] == [3, 2]
    assert not earlier.buttons


async def test_neither_a_bystander_nor_a_deleted_character_stands_in_the_way(world):
    await world.scorpion_fight()
    await world.gm.do("damage", target="Hero, Scorpion", amount=5)
    await world.ann.do("encounter leave")
    await world.ann.press("Delete", await world.ann.do("character delete"))
    await world.eve.do("character create", name="Eve")
    await world.eve.do("condition add", name="Bored")
    await world.eve.do("character edit", fighting=1)
    for _ in range(3):
        await world.gm.do("undo")
    assert await world.gm.wounds("Scorpion") == ""
    assert "Fighting 1" in await world.eve.do("character show")
    await world.ann.refused("character list")


@pytest.mark.parametrize("pings", ["defense", "everyone", "nobody"])
async def test_a_13_or_a_defense_that_is_reopened_pings_its_player_once(world, pings):
    await world.scorpion_fight()
    await world.gm.do("table settings", pings=pings)
    await world.gm.do("foe attack", foe="Scorpion")
    await world.ann.press("Accept Bad Thing", await world.ann.do("defend", rolls=[6, 7, 9]))
    for button in ("Accept Bad Thing", "Defend"):
        undone = await world.gm.do("undo")
        pinging = [post for post in undone.posts if post.pings]
        assert [(post.pings, button in post.buttons) for post in pinging] == [({world.ann.id}, True)] * (
            pings != "nobody"
        )
        assert undone.posts[0].text.splitlines()[-1].startswith("Next: Hero")


async def test_a_turn_that_is_reopened_pings_only_where_everyone_is_pinged(world):
    await world.scorpion_fight()
    for pings, called in (("defense", set()), ("everyone", {world.ann.id})):
        await world.gm.do("table settings", pings=pings)
        await world.ann.do("attack", rolls=[1, 2, 3])
        assert (await world.gm.do("undo")).pings == called


async def test_the_log_of_one_character_stays_theirs_from_page_to_page(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    for number in range(24):
        await world.ann.do("check", skill=f"Hers{number:02}", rolls=[1, 2])
        await world.bob.do("check", skill=f"His{number:02}", rolls=[1, 2])
    await world.gm.do("damage", target="Hero", amount=5, reason="a trap")
    page = await world.eve.do("log", character="hero")
    assert "a trap" in page
    await world.ann.do("encounter leave")
    pages = [page.plain]
    while "Older" in page.buttons:
        page = await world.eve.press("Older", page)
        pages.append(page.plain)
    assert all("".join(pages).count(f"Hers{number:02}") == 1 for number in range(24))
    assert "Jalice" not in "".join(pages)
    assert (await world.eve.press("Newer", page)).plain == pages[-2]
    (transcript,) = (await world.eve.press("Download", await world.eve.do("log", character="Jalice"))).files.values()
    assert (transcript.count(b"His"), transcript.count(b"Hers")) == (24, 0)
    assert list((await world.eve.do("log", character="Jalice", download=True)).files.values()) == [transcript]
    assert "Did you mean Jalice" in await world.eve.refused("log", character="Jalise")


async def test_the_log_of_one_character_does_not_tell_whose_a_secret_roll_was(world):
    await world.scorpion_fight()
    for _ in range(25):
        await world.gm.do("check", character="Hero", skill="Notice", secret=True, rolls=[1, 2])
    assert "Notice" in await world.gm.do("log", character="Hero")
    page = await world.bob.do("log", character="Hero")
    assert "Hero joins" in page
    assert "secret" not in page
    assert "Older" not in page.buttons


async def test_the_log_says_why_numbers_are_missing_only_where_they_are(world):
    await world.gm.do("encounter start")
    await world.gm.do("foe add", name="Scorpion")
    assert "missing" not in await world.ann.do("log")
    await world.ann.join(**HERO)
    assert "missing numbers were private actions" in await world.ann.do("log")
    await world.ann.do("character create", name="Spare")
    assert "Nothing about them" in await world.ann.refused("log", character="Spare")
