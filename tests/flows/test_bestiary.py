async def test_the_bestiary_follows_the_setting_for_pictures(world):
    assert (await world.gm.do("bestiary show", name="Troll")).posts[0].pictures == 1
    await world.gm.do("encounter start")
    await world.gm.do("table settings", pictures=False)
    for command in ("show", "save", "delete"):
        shown = await world.gm.do(f"bestiary {command}", name="Troll")
        assert (shown.posts[0].pictures, "⬜" in shown) == (0, True)


async def test_the_dragons_routine_is_marked_as_a_suggestion(world):
    assert "does not give: Fighting, Agility, Weapons and Attacks." in await world.gm.do("bestiary show", name="Dragon")
