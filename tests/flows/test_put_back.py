"""Work that is replaced or deleted outside a table's undo can be put back."""

from tests.harness import HERO


async def test_a_foe_saved_over_is_put_back_after_a_restart_and_that_can_be_reversed(world):
    first = await world.gm.do("bestiary save", name="Ogre", fighting=2, weapons="Club 5")
    assert "Put it back" not in first.buttons
    before = await world.gm.export(what="bestiary")
    saved = await world.gm.do("bestiary save", name="ogre", like="Rat")
    after = await world.gm.export(what="bestiary")
    assert after != before
    await world.restart()
    back = await world.gm.press("Put it back", saved)
    assert back.private
    assert "Put back: Ogre." in back
    assert await world.gm.export(what="bestiary") == before
    assert "back already" in await world.gm.press("Put it back", saved)
    await world.gm.press("Reverse that", back)
    assert await world.gm.export(what="bestiary") == after


async def test_deleted_foes_and_plans_and_replaced_plans_are_put_back(world):
    await world.gm.do("bestiary save", name="Ogre", weapons="Club 5")
    await world.gm.do("plan save", name="Cave", foes="2 Ogre", notes="They sleep")
    before = await world.gm.export(what="bestiary")
    for command, options in (
        ("bestiary delete", {"name": "Ogre"}),
        ("bestiary save", {"name": "Ogre", "armor": "Hide 2"}),
        ("plan delete", {"name": "Cave"}),
        ("plan save", {"name": "Cave", "foes": "Troll"}),
    ):
        done = await world.gm.do(command, **options)
        assert await world.gm.export(what="bestiary") != before
        await world.gm.press("Put it back", done)
        assert await world.gm.export(what="bestiary") == before


async def test_nobody_else_can_use_the_button_and_deleting_ones_data_takes_what_it_kept(world):
    await world.gm.do("bestiary save", name="Ogre", weapons="Club 5")
    deleted = await world.gm.do("bestiary delete", name="Ogre")
    theirs = await world.ann.do("bestiary list")
    assert (await world.ann.send_id(deleted.buttons["Put it back"], theirs)).refused
    await world.gm.press("Delete everything", await world.gm.do("privacy delete"))
    assert await world.sql("SELECT * FROM saved_requests") == []
    assert (await world.gm.press("Put it back", deleted)).refused


async def test_saving_a_plan_again_keeps_what_is_left_out(world):
    await world.gm.do("plan save", name="Mob", foes="10 minions", hidden=True)
    await world.gm.do("plan save", name="Mob", notes="At the gate")
    (plan,) = (await world.gm.export(what="bestiary"))["plans"]
    assert (plan["foes"][0]["count"], plan["hidden"], plan["notes"]) == (10, True, "At the gate")
    assert "list its foes" in await world.gm.refused("plan save", name="Mob 2", notes="None yet")


async def test_a_plans_name_or_a_slip_is_asked_about_and_one_answer_is_carried_out(world):
    await world.gm.do("plan save", name="Wave", foes="2 Minion")
    await world.gm.do("encounter start")
    await world.ann.join(**HERO)
    asked = await world.gm.refused("foe add", name="Wave")
    assert list(asked.buttons) == ["The plan Wave", "An unarmed Wave"]
    await world.restart()
    await world.gm.press("The plan Wave", asked)
    again = await world.gm.send_id(asked.buttons["An unarmed Wave"], await world.gm.do("bestiary list"))
    assert again.refused
    await world.gm.press("Scorpion", await world.gm.refused("foe add", name="Scorpoin"))
    await world.gm.press("An unarmed Scorp", await world.gm.refused("foe add", name="Scorp"))
    names = [each["name"] for each in (await world.gm.export())["combatants"]]
    assert names == ["Hero", "Minion 1", "Minion 2", "Scorpion", "Scorp"]


async def test_more_of_a_kind_are_like_those_in_the_fight(world):
    await world.gm.do("bestiary save", name="Wyrm", fighting=1, weapons="Bite 3")
    await world.gm.do("encounter start", foe="Wyrm")
    await world.gm.do("foe edit", foe="Wyrm", fighting=3)
    await world.gm.do("foe add", name="Wyrm")
    assert [each["fighting"] for each in (await world.gm.export())["combatants"]] == [3, 3]
