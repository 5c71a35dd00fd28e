"""Story, opponents from the bestiary and borrowed characters, across threads and over days."""

import json

import pytest

from tests.flows.test_campaign_memory import end_session, png

pytestmark = pytest.mark.usefixtures("session")


async def test_a_borrowers_words_go_with_their_data(world):
    await world.bob.do("character lend", user=world.ann)
    await world.gm.do("encounter start", foe="Troll")
    await world.ann.do("check", (9, 9), character="Jalice", say="WHISPERED")
    await world.ann.do("act", character="Jalice", what="MUTTERED")
    await world.ann.press("Delete everything", await world.ann.do("privacy delete"))
    stored = str(await world.sql("SELECT events FROM log"))
    assert ("WHISPERED" in stored, "MUTTERED" in stored, "Jalice" in stored) == (False, False, True)


async def test_an_entrys_whole_name_wins_and_is_known_in_the_next_thread(world):
    await world.gm.do("bestiary save", name="King", skills="Persuasion 3")
    await world.gm.do("say", text="Kneel.", **{"as": "King"})
    night = world.thread()
    await world.ann.at(night).do("encounter join")
    await world.gm.at(night).do("encounter start")
    await world.gm.at(night).do("foe add", name="King's guard", weapons="Pike 3", ally=True)
    check = await world.ann.at(night).do("check", (9, 9, 9), skill="Persuasion", against="King")
    assert "guard" not in check.text.splitlines()[0]


async def test_an_owner_who_rolls_takes_back_a_character_whose_borrower_is_away(world):
    await world.ann.do("character lend", user=world.bob)
    await world.bob.do("table away")
    assert "Accept Bad Thing" in (await world.ann.do("check", (6, 7))).buttons
    assert "not yours" in await world.bob.refused("check", character="Hero")


async def test_one_who_only_borrows_can_be_away_and_catches_up_on_the_loan(world):
    await world.gm.do("encounter start", foe="Troll")
    await world.gm.do("foe add", name="Guard", weapons="Pike 3", ally=True)
    await world.gm.do("character lend", character="Guard", user=world.eve)
    await world.eve.do("table away")
    await world.gm.do("damage", target="Guard", amount=5)
    await world.ann.do("character retire", how="dead")
    caught_up = await world.eve.do("catchup")
    assert ("1 wound" in caught_up or "Hit" in caught_up, "Hero is dead" in caught_up) == (True, True)


@pytest.mark.parametrize(
    "link", ["https://de.wikipedia.org/wiki/Mühle", "https://a.org/wiki/Mill_(grinding)", "https://a.org/@mill/videos"]
)
async def test_a_link_is_kept_whole(world, link):
    assert f"<{link}>" in await world.ann.do("say", text=f"See ({link}).")


async def test_the_story_is_downloaded_from_every_open_thread_and_says_who_typed(world):
    await world.gm.do("say", text="I confess.", **{"as": "Hero"})
    await world.gm.at(world.thread(private=True)).do("narrate", text="BETRAYAL")
    await end_session(world.gm)
    world.env.backend.advance_clock(3600)
    gm = world.gm.at(world.thread())
    await gm.do("session start", title="The cellar")
    story = (await gm.do("log", dice=False)).files["unlucky13-log.md"].decode()
    assert story.index("The mill") < story.index("I confess. *(typed by gm)*") < story.index("The cellar")
    assert "BETRAYAL" not in story


async def test_a_search_shows_the_end_of_a_long_passage(world):
    await world.gm.do("narrate", text="It rains. " * 70 + "The password is swordfish.")
    assert "swordfish" in await world.ann.do("log", search="password")


async def test_a_campaigns_file_has_all_the_pictures_that_fit(world):
    for number in range(42):
        await world.gm.do("narrate", text=f"Scene {number}", image=("a.png", png((8, 8))))
    story = json.loads(await world.gm.export_file(what="campaign"))["story"]
    assert sum(bool(passage.get("picture")) for passage in story) == 42


async def test_a_box_that_is_not_ticked_says_nothing(world):
    rows = "Name,Fighting,Hidden,Power,Power value,Power major\nOrc,1,FALSE,,,FALSE\nHag,2,FALSE,Hex,3,FALSE\n"
    rows += ",,FALSE,Jinx,2,FALSE\n,,FALSE,,,FALSE\n"
    await world.gm.do("import", file=("foes.csv", rows.encode()))
    beasts = (await world.gm.export(what="bestiary"))["beasts"]
    assert {each["name"]: len(each["powers"]) for each in beasts} == {"Hag": 2, "Orc": 0}


async def test_a_board_at_another_table_follows_the_end_of_a_loan(world):
    await world.bob.do("character lend", user=world.ann)
    await world.ann.do("character lend", user=world.bob)
    cellar, inn = world.thread("cellar"), world.thread("inn")
    await world.gm.at(cellar).do("encounter start", foe="Troll")
    await world.bob.at(cellar).do("encounter join", character="Jalice")
    await world.ann.at(inn).do("encounter join", character="Hero")
    assert "played by" in world.boards(cellar)[-1].text
    posts = [len(world.posts(place)) for place in (cellar, inn)]
    await end_session(world.gm)
    assert "played by" not in world.boards(cellar)[-1].text
    assert [len(world.posts(place)) for place in (cellar, inn)] == posts


async def test_asking_a_lent_medic_for_first_aid_pings_the_borrower(world):
    await world.bob.do("character lend", user=world.eve)
    await world.gm.do("damage", target="Hero", amount=7)
    await world.gm.do("encounter start")
    treatments = await world.ann.press("Treat wounds", await world.gm.do("encounter end"))
    asked = await world.ann.choose("Ask Jalice to treat Hero", treatments)
    assert asked.pings == {world.eve.id}


async def test_the_reply_to_a_secret_gift_promises_the_table_no_card(world):
    answer = await world.gm.do("item add", name="Amulet", character="Hero", secret=True)
    assert ("The table has not been told" in answer, "the table gets one" in answer) == (True, False)
