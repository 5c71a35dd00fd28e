from tests.harness import JALICE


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
    assert "Hero: wound in 6\nHit 1 time by falling rocks." in screen
    assert "Hit, but not out: Scorpion." in screen
    assert "Jalice" not in screen
    assert "dodges" in await world.ann.press("Defend", screen, rolls=[9, 9, 9])
