import re

HOUR = 3600


async def download(person):
    return (await person.do("log", download=True)).files["unlucky13-log.md"].decode()


async def test_the_transcript_reads_by_days_encounters_and_rounds(world):
    await world.env.advance_time(23.5 * HOUR)
    await world.gm.do("encounter start", name="The *cellar*", foe="Rat")
    await world.env.advance_time(HOUR)
    await world.gm.do("encounter next")
    await world.gm.do("foe add", name="Mistake")
    await world.gm.do("encounter next")
    for _ in range(2):
        await world.gm.do("undo")
    await world.gm.do("encounter end")
    await world.ann.do("roll", dice="d6", comment="loot", rolls=[4])
    await world.gm.do("narrate", text="Dawn breaks.")
    await world.env.advance_time(7 * 24 * HOUR)
    await world.ann.do("check", skill="Riding", secret=True, rolls=[1, 2])

    text = await download(world.bob)
    assert re.findall("^#+ .*", text, re.MULTILINE) == [
        "# Unlucky 13 transcript",
        "## Thursday, 1 January 2026",
        r"### The \*cellar\*",
        "#### Round 1",
        "#### Round 2",
        "### Afterwards",
        "## Friday, 9 January 2026",
        "## Steps that were undone or redone",
    ]
    account, undone = text.split("## Steps that were undone or redone")
    assert "Mistake" in undone
    assert "Mistake" not in account
    assert "Undid" not in account
    assert re.search(r"^- \*\*ann\*\* rolls.*loot.* \*\(#8 · ann · 00:30\)\*$", account, re.MULTILINE)
    assert re.search(r"\n\n[^-\n]*Dawn breaks[^\n(]*\n\n", account)
    assert "- A secret roll." in account
    assert "Riding" not in text


async def test_one_characters_transcript_leaves_the_others_out(world, monkeypatch):
    monkeypatch.setattr("bot.features.history.actions.transcript.TRANSCRIPT", 1)
    await world.scorpion_fight()
    for target in ("Hero", "Scorpion", "Hero", "Scorpion"):
        await world.gm.do("damage", target=target, amount=5, reason=f"bane of {target}")
    latest = await world.bob.do("log", download=True, character="Hero")
    for part in (latest, await world.bob.press("Earlier entries", latest)):
        assert re.findall(rb"bane of (\w+)", part.files["unlucky13-log.md"]) == [b"Hero"]


async def test_the_story_in_parts_goes_by_this_tables_numbers(world, session, monkeypatch):
    monkeypatch.setattr("bot.features.history.actions.transcript.TRANSCRIPT", 2)
    gm = world.gm.at(world.thread())
    await world.gm.do("narrate", text="Elsewhere")
    await world.env.advance_time(HOUR)
    for number in range(6):
        await gm.do("narrate", text=f"Scene {number}")
    parts = [await gm.do("log", dice=False)]
    while "Earlier entries" in parts[-1].buttons:
        parts.append(await gm.press("Earlier entries", parts[-1]))
    told = [re.findall(rb"Elsewhere|Scene \d", part.files["unlucky13-log.md"]) for part in parts]
    assert told == [[b"Elsewhere", b"Scene 4", b"Scene 5"], [b"Scene 2", b"Scene 3"], [b"Scene 0", b"Scene 1"]]
