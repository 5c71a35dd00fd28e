"""A whole evening with no correction by the GM. Every step is undone and redone, and every stage travels as a file."""

from tests.flows.test_files import upload
from tests.harness import HERO, JALICE

WYRM = {
    "name": "Wyrm",
    "fighting": 0,
    "weapons": "Bite 4, Breath 2 major area",
    "attacks": "Bite, Breath",
    "safe_boxes": 6,
}
DODGE = [9, 9]


async def test_an_evening(world):
    gm, ann, bob = world.gm, world.ann, world.bob
    await gm.do("table gm", user=gm)
    await ann.join(**HERO)
    await bob.join(**JALICE)
    stages = [await gm.export_file()]

    async def step(call):
        answer = await call
        assert not answer.refused, answer
        stages.append(await gm.export_file())
        return answer

    # The pass: a survival check with a hazard.
    await step(gm.do("narrate", text="Snow closes the pass behind you."))
    await step(ann.do("item add", name="Potion"))
    await step(gm.do("ask", skill="Wilderness Survival", damage="standard"))
    await step(ann.press("Roll", rolls=[2, 3, 5, 8, 9]))
    await step(bob.press("Roll", rolls=[8, 9]))
    assert (await gm.wounds("Hero"), await gm.wounds("Jalice")) == ("5:5", "")

    # A parley, which fails.
    await step(gm.do("encounter start", name="The wyrm's cave"))
    await step(gm.do("foe add", **WYRM, skills="Will-Power 2", notes="Sleeps after a meal"))
    await step(
        bob.do(
            "check",
            skill="Persuasion",
            against="Wyrm",
            against_skill="Will-Power",
            say="We only want shelter.",
            rolls=[2, 3, 12],
        )
    )

    # Round 1: help, a favored spot, the routine, and poison.
    await step(bob.do("act", help="Hero"))
    assert "finds the wing" in await step(ann.do("attack", favoring="the wing", rolls=[1, 10, 11, 4, 9]))
    await step(gm.press("Foes attack"))
    await step(ann.press("Defend", rolls=[1, 2, 7, 8, *DODGE]))
    await step(gm.do("condition add", name="Venom", who="Hero", rounds=1, damage="standard"))
    assert "Round 2 begins" in await step(bob.press("Defend", rolls=[1, 2, 8]))

    # Round 2: a potion and a flight.
    await step(ann.choose("Use Potion", await ann.press("Other…")))
    await step(gm.do("heal", target="Hero", amount=8))
    assert await gm.wounds("Hero") == "4:4"
    await step(bob.do("encounter flee"))
    await step(gm.press("Foes attack"))
    await step(bob.press("Defend", rolls=DODGE))
    ended = await step(ann.press("Defend", rolls=[*DODGE, *DODGE, 6, 7, 9]))
    assert all(words in ended for words in ("Venom ends for Hero", "Jalice has left the fight", "Round 3 begins"))

    # Round 3, and what comes after: loot, first aid and a rest.
    assert "Wyrm is out of action" in await step(ann.press("Attack", rolls=[1, 9, 9, 8, 9]))
    assert "The party wins" in await step(gm.press("End"))
    await step(gm.do("item add", name="Gold", count=90, character="Hero"))
    await step(ann.do("item give", name="Gold", to="Jalice", count=45))
    await step(bob.do("firstaid", patient="Hero", rolls=[1, 9, 9, 1, 9, 9]))
    await step(gm.do("rest", rolls=DODGE))
    assert (await gm.wounds("Hero"), await gm.wounds("Jalice")) == ("", "7:7")

    (transcript,) = (await bob.do("log", download=True)).files.values()
    assert all(words in transcript.decode() for words in ("Snow closes", "We only want shelter.", "The wyrm's cave"))
    assert b"Sleeps" not in transcript

    for stage in reversed(stages[:-1]):
        await gm.do("undo")
        assert await gm.export_file() == stage
    for stage in stages[1:]:
        await gm.do("redo")
        assert await gm.export_file() == stage
    for stage in stages:
        (elsewhere,) = world.another_server(gm)
        await elsewhere.do("import", **upload(stage))
        assert await elsewhere.export_file() == stage
