"""Secrets are kept from inference and from the obvious next step, and story text keeps its spoilers."""

import pytest

from bot.ui.story import story
from tests.harness import JALICE


def log_file(answer):
    (data,) = answer.files.values()
    return data.decode()


async def test_only_a_seated_character_at_their_own_level_rolls_against_a_hidden_foe(world):
    await world.scorpion_fight(hidden=True)
    probe = {"against": "Scorpion", "against_skill": "Fighting", "secret": True}
    assert "/encounter join" in await world.eve.refused("check", level=2, **probe)
    await world.eve.do("character create", name="Spy", skills="Guile 2")
    assert "/encounter join" in await world.eve.refused("check", skill="Guile", **probe)
    assert "Leave out level" in await world.ann.refused("check", skill="Fighting", level=2, **probe)
    await world.ann.do("check", skill="Fighting", level=1, rolls=[1, 2], **probe)
    await world.gm.do("check", level=2, rolls=[1, 2, 3], **probe)


async def test_the_skill_that_a_hidden_foe_opposes_with_is_not_named(world):
    await world.scorpion_fight(hidden=True, skills="Mimicry 2")
    opposed = {"skill": "Observation", "against": "Scorpion", "against_skill": "Mimicry"}
    asked = await world.gm.do("ask", **opposed)
    assert "Mimicry" in asked.posts[0].text
    await world.ann.press("Roll", asked, rolls=[1, 2, 3])
    checked = await world.gm.do("check", character="Hero", rolls=[6, 7, 9], **opposed)
    assert asked.posts[0].private  # a public reply would show everyone the options
    assert checked.posts[0].private
    await world.gm.press("End anyway", await world.gm.do("encounter end"))
    await world.ann.do("log")
    assert not any("Mimicry" in post.text for post in world.ann.seen)
    assert b"Mimicry" not in await world.ann.export_file()
    assert "Mimicry" not in str((await world.ann.do("privacy export")).files)


async def test_a_player_cannot_look_up_a_foe_that_is_hidden_here(world):
    await world.scorpion_fight(hidden=True)
    assert "hidden at this table" in await world.ann.refused("bestiary show", name="Scorpion")
    await world.ann.slash("bestiary list")
    await world.ann.slash("bestiary save", name="Mine", like="Scorpion")
    await world.ann.slash("plan save", name="Mine", foes="Scorpion")
    assert not any("Stinger" in post.text for post in world.ann.seen)
    assert "Stinger" in await world.gm.do("bestiary show", name="Scorpion")
    await world.gm.do("encounter end")
    assert "Stinger" in await world.ann.do("bestiary show", name="Scorpion")


async def test_a_secret_13_is_one_entry_in_the_log_of_others(world):
    await world.scorpion_fight()
    await world.ann.press("Accept Bad Thing", await world.ann.do("check", secret=True, rolls=[6, 7]))
    await world.gm.choose("Owe it for later", await world.gm.press("GM: look"))
    for command in ("undo", "undo", "redo"):
        assert (await world.gm.do(command)).private
    log = await world.bob.do("log")
    assert (log.text.count("A secret roll."), "Undid" in log) == (1, False)
    assert "Bad Thing accepted" in await world.gm.do("log")


async def test_the_download_is_fit_to_post_and_the_secrets_are_behind_a_button(world):
    await world.scorpion_fight(hidden=True)
    await world.gm.do("foe attack", foe="Scorpion", weapon="Stinger")
    await world.ann.do("check", skill="Stealth", secret=True, rolls=[1, 2])
    gms, anns, bobs = [await each.do("log", download=True) for each in (world.gm, world.ann, world.bob)]
    assert log_file(gms) == log_file(anns) == log_file(bobs)
    assert not bobs.buttons
    await world.restart()
    for person, answer, secrets in ((world.gm, gms, (True, True)), (world.ann, anns, (False, True))):
        full = await person.press("With secrets", answer)
        assert (full.private, list(full.files)) == (True, ["unlucky13-log-with-secrets.md"])
        assert ("Stinger" in log_file(full), "Stealth" in log_file(full)) == secrets


async def test_the_gm_hears_of_a_secret_bad_thing_until_it_is_named(world):
    await world.scorpion_fight()
    await world.ann.press("Accept Bad Thing", await world.ann.do("check", secret=True, rolls=[6, 7]))
    await world.restart()
    news = "Hero accepted a Bad Thing on a secret 13"
    assert news not in await world.gm.do("narrate", text="Dusk.")
    assert news not in await world.bob.do("log")
    for command in ("log", "table settings", "export", "odds luck"):
        assert news in await world.gm.do(command), command
    for screen in (await world.gm.press("GM…", world.board), await world.gm.do("catchup")):
        assert news in screen
        assert "Bad Things…" in screen.buttons
    await world.gm.choose("Let it go", await world.gm.press("Bad Things…", screen))
    assert news not in await world.gm.do("log")


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("*soft*, **loud**, __so__ and ~~gone~~", None),
        ("It was ||the *butler*||", None),
        ("*it was ||him|| all along*", None),
        ("**bold and *both***, ***all***", None),
        ("There are **20** orcs", None),
        ("2 * 3, snake_case_name, *open", r"2 \* 3, snake\_case\_name, \*open"),
        ("*a ||b* c||", r"\*a ||b\* c||"),
        ("||a|| and ||b", r"||a|| and \|\|b"),
        ("`||a||`", r"\`||a||\`"),
        ("1d20 = **20**", r"1d20 = \*\*20\*\*"),
        ("[safe](https://evil.example)", "\\[safe\\](<https://evil.example>)"),
        ("**@everyone** <@1>", "**@\u200beveryone** <\u200b@\u200b1>"),
        ("# Big", r"\# Big"),
    ],
)
def test_story_keeps_emphasis_and_spoilers_and_no_other_markup(typed, written):
    assert story(typed) == (written or typed)


def test_a_spoiler_stays_one_wherever_it_is_cut():
    for most in range(1, 40):
        cut = story("It was ||the butler|| and ||the maid||", most)
        assert len(cut) <= most
        assert not any("the" in clear for clear in cut.split("||")[::2]), cut
        assert cut.count("||") % 2 == 0, cut


async def test_a_spoiler_stays_one_wherever_it_is_shown(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    words = "*So* it was ||the butler||"
    answers = [
        await world.gm.do("ask", skill="Observation", say=words),
        await world.ann.do("attack", say=words, rolls=[1, 2, 3]),
        await world.bob.do("act", what=words),
        await world.gm.do("narrate", text=words),
        await world.gm.do("undo"),
        await world.gm.do("redo"),
        await world.eve.do("catchup"),
        await world.eve.do("log"),
    ]
    assert all(words in answer.text for answer in answers)
    folded = "*So* it was <details><summary>Spoiler</summary>||the butler||</details>"
    assert log_file(await world.gm.do("log", download=True)).count(folded) >= 4

    await world.gm.do("narrate", text=f"||{'the butler ' * 135}||")
    for answer in (await world.eve.do("catchup"), await world.gm.do("undo"), await world.eve.do("log")):
        assert not any("butler" in clear for clear in answer.text.split("||")[::2])
        assert answer.text.count("||") % 2 == 0


async def test_a_bad_thing_in_the_gms_own_words_is_story_too(world):
    await world.scorpion_fight()
    card = await world.ann.press("Accept Bad Thing", await world.ann.do("check", rolls=[6, 7]))
    named = await world.gm.submit(await world.gm.choose("Something else…", card), text="||A curse||")
    assert "||A curse||" in named.text


async def test_a_character_reference_stays_text_in_the_transcript(world):
    await world.gm.do("encounter start", name="Salt & pepper")
    await world.ann.join(name="A&#x202e;b&lt;")
    text = log_file(await world.gm.do("log", download=True))
    assert r"A\&#x202e;b\&lt;" in text
    assert "Salt & pepper" in text


async def test_catching_up_says_that_one_is_away_and_leads_back(world):
    await world.scorpion_fight()
    await world.ann.do("table away")
    await world.gm.do("narrate", text="The lamp goes out.")
    assert "away" not in (await world.bob.do("catchup")).text.split("\n")[0]
    screen = await world.ann.press("Catch up", world.board)
    assert screen.text.startswith("You are marked as away.")
    *_, told, caught_up = (await world.ann.press("I'm back", screen)).posts
    assert ("is back" in told.text, told.private, caught_up.private) == (True, False, True)
    assert "The lamp goes out." in caught_up.text
    assert "Attack" in caught_up.buttons
    assert "I'm back" not in caught_up.buttons
