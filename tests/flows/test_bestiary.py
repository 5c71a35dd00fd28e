async def test_the_bestiary_follows_the_setting_for_pictures(world):
    assert (await world.gm.do("bestiary show", name="Troll")).posts[0].pictures == 1
    await world.gm.do("encounter start")
    await world.gm.do("table settings", pictures=False)
    for command in ("show", "save", "delete"):
        shown = await world.gm.do(f"bestiary {command}", name="Troll")
        assert (shown.posts[0].pictures, "⬜" in shown) == (0, True)


async def test_an_entry_keeps_a_routine_notes_and_a_portrait(world):
    link = "https://example.com/wyrm.png"
    await world.gm.do("bestiary save", name="Wyrm", like="Dragon", attacks="2 bites, fire", notes="Vain", portrait=link)
    shown = await world.gm.do("bestiary show", name="Wyrm")
    assert ("Bite, Bite, Fire" in shown, "Vain" in shown) == (True, True)
    assert shown.posts[0].stored.embeds[0]["thumbnail"]["url"] == link
    assert "Bite, Bite\n" in await world.gm.do("bestiary save", name="Wyrm", weapons="Bite 7")


async def test_the_dragons_routine_is_marked_as_a_suggestion(world):
    assert "does not give: Fighting, Agility, Weapons and Attacks." in await world.gm.do("bestiary show", name="Dragon")
