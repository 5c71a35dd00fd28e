import pytest

from tests.harness import JALICE

pytestmark = pytest.mark.usefixtures("explained")

THIRTEEN = [1, 6, 7]


@pytest.fixture
async def open_13(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    return await world.ann.do("attack", rolls=THIRTEEN)


async def test_a_13_changes_nothing_and_blocks_only_its_character(world, open_13):
    assert list(open_13.buttons) == ["Accept Bad Thing", "Take the failure", "Why?"]
    assert not open_13.pings
    assert await world.gm.wounds("Scorpion") == ""
    for command in ("attack", "defend", "check"):
        assert "Accept Bad Thing" in (await world.ann.refused(command)).buttons
    await world.bob.do("attack", rolls=[1, 2])


async def test_a_13_outlasts_its_round_and_a_month(world, open_13):
    await world.gm.do("encounter next")
    await world.env.advance_time(31 * 86400)
    assert "Hit, Bad Thing accepted" in (await world.ann.press("Accept Bad Thing", open_13, rolls=[5, 6])).why
    assert await world.gm.wounds("Scorpion") == "5:5"
    await world.ann.do("attack", rolls=[1, 2, 3])


async def test_a_13_is_answered_once_by_its_owner_or_the_gm(world, open_13):
    assert "belongs to Hero" in await world.bob.press("Accept Bad Thing", open_13)
    refused = await world.gm.press("Take the failure", open_13)
    assert "Miss, no Bad Thing" in refused.why
    assert not refused.options
    assert list(open_13.posts[0].buttons) == ["Why?"]
    assert "already been answered" in await world.ann.send_id(open_13.buttons["Accept Bad Thing"], open_13)


async def test_a_13_that_the_gm_rolled_pings_its_player(world):
    await world.scorpion_fight()
    assert (await world.gm.do("attack", rolls=THIRTEEN)).pings == {world.ann.id}


async def test_the_menu_is_the_gms_and_play_does_not_wait_for_it(world, open_13):
    accepted = await world.ann.press("Accept Bad Thing", open_13, rolls=[5, 6])
    assert accepted.options[:4] == ["Lose Leather", "Lose Shield", "Drop Sword", "Off balance"]
    assert "Only the GM" in await world.ann.choose("Let it go", accepted)
    await world.gm.do("encounter next")
    await world.ann.do("attack", rolls=[1, 2, 3])
    assert "1 Bad Thing for the GM to name: Hero" in world.board.text
    assert "Hero drops Sword" in await world.gm.choose("Drop Sword", accepted)
    assert not accepted.posts[0].options
    assert "Bad Thing" not in world.board.text
    assert "(Unarmed)" in (await world.gm.do("attack", character="Hero", rolls=[1, 2, 3])).why
    assert "has dropped Sword" in await world.gm.refused("attack", character="Hero", weapon="Sword")
    await world.ann.do("gear take", item="sword")
    assert "(Sword)" in (await world.gm.do("attack", character="Hero", rolls=[1, 2, 3])).why


async def test_free_text_comes_from_a_form_that_survives_a_restart(world, open_13):
    accepted = await world.ann.press("Accept Bad Thing", open_13, rolls=[5, 6])
    form = await world.gm.choose("Something else…", accepted)
    await world.restart()
    assert "Hero's Bad Thing: The torch goes out." in await world.gm.submit(form, text="The torch goes out")
    assert not accepted.posts[0].options


async def test_a_bad_thing_can_be_a_condition(world, open_13):
    accepted = await world.ann.press("Accept Bad Thing", open_13, rolls=[5, 6])
    form = await world.gm.choose("Another condition…", accepted)
    assert "from -1 to 1" in await world.gm.submit(form, text="Dazed", step="5", rounds="")
    form = await world.gm.choose("Another condition…", accepted)
    await world.gm.submit(form, text="Dazed", step="−1", rounds="2")
    assert "Dazed is a step down" in (await world.ann.do("check", rolls=[1, 2, 3])).why


async def test_an_owed_bad_thing_stays_listed_after_the_fight(world, open_13):
    await world.gm.choose("Owe it for later", await world.ann.press("Accept Bad Thing", open_13, rolls=[5, 6]))
    assert "Hero (owed)" in world.board.text
    assert "Bad Things owed: 1" in await world.ann.do("character show")
    recap = await world.gm.do("encounter end")
    assert "still to name: Hero" in recap
    listed = await world.gm.press("Bad Things…", recap)
    assert "Owe it for later" not in listed.options
    assert "now has armor 1" in await world.gm.choose("Lose Leather", listed)


async def test_many_bad_things_are_all_reachable(world):
    await world.scorpion_fight()
    for _ in range(7):
        await world.ann.press("Accept Bad Thing", await world.ann.do("check", rolls=[6, 7]))
    listed = await world.gm.press("Bad Things…", world.board)
    assert listed.options == ["Hero"] * 7
    assert "Someone notices" in await world.gm.choose("Someone notices", await world.gm.choose("Hero", listed))
    assert "6 Bad Things" in world.board.text


async def test_a_13_on_a_defense_says_what_the_hit_risks(world):
    await world.scorpion_fight()
    thirteen = await world.ann.do("defend", weapon="Stinger", rolls=[6, 7, 9])
    assert "43.8% no harm, 55.6% a wound, 0.7% out of action" in thirteen.why


async def test_ending_asks_first_while_a_13_is_open(world, open_13):
    asked = await world.gm.do("encounter end")
    assert asked.private
    assert "Still open: Hero's 13" in asked
    assert "Nothing was changed" in await world.gm.press("Cancel", asked)
    await world.gm.press("End anyway", await world.gm.press("End", world.board))
    assert (await world.gm.export())["encounter"] is None
    assert "dropped when the encounter ended" in await world.ann.press("Accept Bad Thing", open_13)


@pytest.mark.parametrize(
    ("command", "options"), [("foe remove", {"foe": "Scorpion"}), ("encounter leave", {"character": "Hero"})]
)
async def test_removing_either_party_to_a_13_leaves_a_playable_table(world, open_13, command, options):
    assert "no longer matters" in await world.gm.do(command, **options)
    assert "no longer stands" in await world.ann.press("Accept Bad Thing", open_13)
    await world.gm.do("foe add", name="Rat")
    await world.bob.do("attack", target="Rat", rolls=[1, 2])
    await world.gm.do("encounter next")
    await world.ann.do("attack", target="Rat", rolls=[1, 2, 3])
    await world.gm.press("Foes attack", world.board)


async def test_a_check_needs_no_table_and_no_character_and_works_in_a_dm(world):
    assert (
        "Bonus (highest two of 3d12): Lore 2 is above difficulty 1"
        in (await world.eve.do("check", skill="Lore", level=2, difficulty=1, rolls=[7, 7, 7])).why
    )
    alone = world.in_dm(world.eve)
    assert "Critical success" in await alone.do("check", rolls=[12, 12])
    thirteen = await alone.do("check", difficulty=1, rolls=[6, 7, 8])
    assert "Success, Bad Thing accepted" in (await alone.press("Accept Bad Thing", thirteen)).why


async def test_a_secret_check_is_for_the_roller_and_the_gm_until_revealed(world):
    await world.scorpion_fight()
    secret = await world.ann.do("check", skill="Stealth", secret=True, rolls=[6, 7])
    assert [post.plain.split("\n")[0] for post in secret.public] == ["🤫 ann rolls in secret."]
    assert "13" not in world.board.text
    assert "That roll is secret" in await world.bob.press("GM: look", secret)
    assert "Stealth" in await world.gm.press("GM: look", secret)
    answered = await world.ann.press("Accept Bad Thing", secret)
    assert "Stealth" not in "".join(post.text for post in world.bob.seen)
    assert "Stealth" not in await world.bob.do("log")
    assert b"Stealth" not in (await world.bob.do("log", download=True)).files["unlucky13-log.md"]
    assert "Stealth" in await world.gm.do("log")

    revealed = await world.ann.press("Reveal", answered)
    assert "Hero checks Stealth" in revealed.public[0].plain
    assert "Stealth" in await world.bob.do("log")
    assert "Bad Thing" in world.board.text


async def test_conditions_move_the_edge_and_run_out(world):
    await world.scorpion_fight()
    await world.gm.do("condition add", name="Prone", who="Hero", step=-1, on="attack", rounds=2)
    await world.gm.do("condition add", name="Blinded", who="Scorpion", step=-1)
    assert "Prone (−1 attacks, 2 rounds)" in world.board.text
    attack = await world.ann.do("attack", rolls=[1, 2, 3])
    assert "Prone is a step down; opponent Blinded is a step up" in attack.why
    assert "Normal (2d12)" in (await world.ann.do("defend", rolls=[9, 9])).why
    assert "Prone ends for Hero" in await world.gm.do("encounter next")
    assert await world.gm.complete("condition remove", "name") == ["Blinded"]
    assert "not yours" in await world.ann.refused("condition remove", name="Blinded", who="Scorpion")
    await world.gm.do("condition remove", name="blinded", who="Scorpion")
    assert "Blinded" not in world.board.text


async def test_a_defense_13_left_from_last_round_does_not_put_the_foes_first(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.bob.do("attack", rolls=[1, 2])
    await world.ann.do("defend", rolls=[6, 7, 9])
    assert "defense phase" in world.board.text
    await world.gm.do("encounter next")
    assert "attack phase" in world.board.text
    assert "Hero to answer a 13; Jalice to attack" in world.board.plain


async def test_ending_asks_about_any_13_and_keeps_one_that_is_no_part_of_the_fight(world):
    await world.scorpion_fight()
    secret = await world.ann.do("check", secret=True, rolls=[6, 7])
    asked = await world.gm.do("encounter end")
    assert "stays open" in asked
    await world.gm.press("End anyway", asked)
    assert "Failure" in await world.ann.press("Take the failure", secret)


async def test_a_slip_in_a_skills_name_is_not_rolled_at_0(world):
    await world.scorpion_fight()
    assert "Did you mean Fighting" in await world.ann.refused("check", skill="figthing")
    assert "level or the difficulty" in await world.ann.refused("check", skill="Stealth 2")
    assert "Lighting 0 equals" in (await world.ann.do("check", skill="Lighting", level=0, rolls=[1, 2])).why
    assert "Swimming 0 equals" in (await world.ann.do("check", skill="Swimming", rolls=[1, 2])).why


async def test_timed_conditions_outlast_the_fight_but_end_with_a_rest_and_the_card_says_so(world):
    await world.scorpion_fight()
    await world.gm.do("condition add", name="Queasy", who="Hero", rounds=10)
    assert "Queasy" not in await world.gm.do("encounter end")
    assert "Queasy (10 rounds)" in await world.ann.do("character show")
    await world.ann.do("condition add", name="Feverish", step=-1, rounds=2)
    await world.ann.do("damage", target="me", amount=5)
    rested = await world.ann.do("rest", days=2, rolls=[1, 2, 1, 2])
    assert "Feverish ends for Hero" in rested
    assert "Queasy ends for Hero" in rested
    assert "no Health check succeeds" in rested


async def test_leaving_and_coming_back_is_no_way_out_of_a_13(world, open_13):
    await world.ann.do("encounter leave")
    assert "already attacked" in await world.ann.refused("attack")
    await world.ann.do("defend", rolls=[6, 7, 9])
    assert "Scorpion may attack again" in await world.ann.do("encounter leave")


async def test_a_secret_13_stays_secret_through_its_answer_and_an_undo(world):
    await world.scorpion_fight()
    secret = await world.ann.do("check", secret=True, rolls=[6, 7])
    assert (await world.ann.press("Accept Bad Thing", secret)).private
    assert (await world.gm.choose("Owe it for later", await world.gm.press("GM: look", secret))).private
    await world.gm.do("undo")
    undone = await world.gm.do("undo")
    assert (await world.gm.press("Take the failure", undone)).private
    assert "Failure, no Bad Thing" in await world.ann.do("log")
    assert not any("Bad Thing" in post.text or "13" in post.plain.replace("#13", "") for post in world.bob.seen)


async def test_revealing_an_open_13_is_a_step_of_its_own(world):
    await world.scorpion_fight()
    await world.ann.press("Reveal", await world.ann.do("check", secret=True, rolls=[6, 7]))
    revealed = await world.bob.export_file()
    await world.gm.do("undo")
    assert await world.bob.export_file() != revealed
    await world.gm.do("redo")
    assert await world.bob.export_file() == revealed


async def test_a_look_at_a_secret_13_and_its_reveal_say_how_it_ended(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    secret = await world.ann.do("check", skill="Stealth", secret=True, rolls=[6, 7])
    await world.bob.press("Take the failure", await world.bob.do("check", secret=True, rolls=[6, 7]))
    await world.ann.press("Take the failure", secret)
    assert "Failure\n🎲 6, 7 = 13 · no Bad Thing" in await world.gm.press("GM: look", secret)
    await world.gm.do("undo")
    again = await world.gm.press("GM: look", secret)
    assert not (await world.ann.press("Accept Bad Thing", await world.ann.do("encounter show"))).options
    assert "Accept Bad Thing" in again.buttons
    looked = await world.gm.press("GM: look", secret)
    assert "Lose Shield" in looked.options
    (revealed,) = (await world.gm.press("Reveal", looked)).public
    assert "Success\n🎲 6, 7 = 13 · Bad Thing" in revealed.plain
    assert "Lose Shield" in revealed.options
    assert "Success, Bad Thing accepted" in await world.bob.do("log")
