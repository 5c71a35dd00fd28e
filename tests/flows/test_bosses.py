"""Routines, area weapons and groups, and the autopilot."""

import pytest

from tests.harness import HERO, JALICE

WYRM = {"name": "Wyrm", "weapons": "Bite 4, Tail 2, Breath 2 major area", "attacks": "Bite, Bite, Breath"}
DODGE = [9, 9]


@pytest.fixture
async def lair(world):
    await world.gm.do("encounter start")
    await world.ann.join(**HERO)
    await world.bob.join(**JALICE)
    return world


async def declared(world):
    export = await world.gm.export()
    names = {each["id"]: each["name"] for each in export["combatants"]}
    return [
        f"{names[a['attacker']]} {a['weapon']['name']} {names[a['target']]}" for a in export["encounter"]["attacks"]
    ]


async def test_one_tap_declares_the_routine_and_one_defend_answers_it(lair):
    await lair.gm.do("foe add", **WYRM)
    card = await lair.gm.press("Foes attack", lair.board)
    assert await declared(lair) == ["Wyrm Bite Hero", "Wyrm Bite Hero", "Wyrm Breath Hero", "Wyrm Breath Jalice"]
    assert ("Hero faces Wyrm (Bite, Bite, Breath)" in card, card.pings) == (True, {lair.ann.id, lair.bob.id})
    await lair.ann.press("Defend", card, rolls=[*DODGE, 1, 1, 5, 6, 1, 1, 9])
    await lair.bob.press("Defend", card, rolls=DODGE)
    assert (await lair.gm.wounds("Hero"), await declared(lair)) == ("5:5 9:9", [])


@pytest.mark.parametrize("already", [False, True])
async def test_pairings_changes_or_skips_any_part_before_or_after_it_is_declared(lair, already):
    await lair.gm.do("foe add", **WYRM)
    if already:
        await lair.gm.press("Foes attack", lair.board)
    panel = await lair.gm.choose("3. Breath", await lair.gm.press("Pairings…", lair.board))
    panel = await lair.gm.choose("2. Bite", await lair.gm.press("Skip Breath", panel))
    await lair.gm.choose("Tail", await lair.gm.choose("Jalice", panel))
    if not already:
        await lair.gm.press("Foes attack", lair.board)
    assert await declared(lair) == ["Wyrm Bite Hero", "Wyrm Tail Jalice"]
    await lair.gm.do("encounter next")
    await lair.gm.press("Foes attack", lair.board)
    assert await declared(lair) == ["Wyrm Bite Hero", "Wyrm Tail Jalice", "Wyrm Breath Hero", "Wyrm Breath Jalice"]


async def test_changing_one_foe_in_round_1_moves_no_other(lair):
    await lair.gm.do("foe add", name="Minion", count=4)
    await lair.gm.choose("Jalice", await lair.gm.choose("Minion 1", await lair.gm.press("Pairings…", lair.board)))
    await lair.gm.press("Foes attack", lair.board)
    assert [attack.split()[-1] for attack in await declared(lair)] == ["Jalice", "Jalice", "Hero", "Jalice"]


@pytest.mark.parametrize(
    ("options", "targets"),
    [
        ({"foe": "all Minion", "target": "Hero"}, "1 Hero, 2 Hero, 3 Hero"),
        ({"foe": "Minion 1", "target": "the party"}, "1 Hero, 1 Jalice"),
        ({"foe": "Minion 1-3", "target": "Jalice, Hero"}, "1 Jalice, 2 Hero, 3 Jalice"),
        ({"foe": "all foes", "weapon": "Club"}, "1 Hero, 2 Jalice, 3 Hero"),
    ],
)
async def test_foe_attack_takes_groups(lair, options, targets):
    await lair.gm.do("foe add", name="Minion", count=3)
    await lair.gm.do("foe attack", **options)
    assert ", ".join(await declared(lair)).replace("Minion ", "").replace("Club ", "") == targets


async def test_a_hidden_foes_weapons_and_any_foes_notes_are_the_gms_alone(lair):
    assert "not one of its weapons" in await lair.gm.refused("foe add", name="Wyrm", attacks="Claw")
    await lair.gm.do("foe add", **WYRM, hidden=True)
    assert "Fears bells" in await lair.gm.do("foe add", name="Minion", notes="Fears bells")
    await lair.gm.do("foe edit", foe="Minion", notes="Fears bells badly")
    assert "Wyrm uses Bite. Wyrm uses Breath." in await lair.gm.press("Foes attack", lair.board)
    assert "Fears bells badly" in await lair.gm.press("GM view", lair.board)
    for command, options in (("log", {}), ("character show", {"character": "Minion"}), ("catchup", {})):
        await lair.ann.do(command, **options)
    await lair.gm.do("character show", character="Minion")
    seen = "".join(post.text for post in lair.ann.seen) + (await lair.ann.export_file()).decode()
    assert not any(secret in seen for secret in ("Bite", "Breath", "bells"))


async def test_on_autopilot_one_person_plays_alone_and_one_undo_takes_it_all_back(world):
    await world.gm.do("encounter start", foe="Scorpion")
    await world.gm.do("table settings", autopilot=True)
    await world.gm.join(**HERO)
    before = await world.gm.export()
    card = await world.gm.press("Attack", world.board, rolls=[1, 1, 1])
    assert await declared(world) == ["Scorpion Claw Hero"]
    await world.gm.do("undo")
    assert await world.gm.export() == before
    card = await world.gm.press("Attack", world.board, rolls=[1, 1, 1])
    await world.gm.press("Defend", card, rolls=[6, 7, 9])
    drawn = await world.gm.press("Accept Bad Thing")
    assert "Hero's Bad Thing:" in drawn
    assert "Next: Hero" in drawn
    assert not (await world.gm.export())["bad_things"]
    await world.gm.choose("Lose Shield", drawn)
    hero = (await world.gm.export())["combatants"][0]
    assert (hero["armor_value"], hero["conditions"]) == (2, [])


async def test_the_autopilot_rolls_for_nobody_present_and_stops_when_all_are_away(lair):
    await lair.gm.do("foe add", name="Minion", count=2)
    await lair.gm.press("Foes attack", lair.board)
    await lair.gm.do("table settings", autopilot=True)
    await lair.bob.do("table away", mode="defend", rolls=DODGE)
    await lair.ann.press("Defend", rolls=DODGE)
    await lair.ann.do("attack", target="Minion 1", rolls=[1, 1, 1, *DODGE])  # the foes go first, and Jalice is away
    assert await declared(lair) == ["Minion 1 Club Hero"]
    await lair.ann.do("table away", mode="defend", rolls=DODGE)
    assert (await declared(lair), (await lair.gm.export())["encounter"]["round"]) == ([], 3)


async def test_a_defense_before_the_gm_has_declared_leaves_the_rest_of_the_routine_due(lair):
    await lair.gm.do("foe add", **WYRM)
    assert (await lair.ann.do("defend", rolls=DODGE)).pings == {lair.ann.id, lair.bob.id}
    assert await declared(lair) == ["Wyrm Bite Hero", "Wyrm Breath Hero", "Wyrm Breath Jalice"]


async def test_a_skipped_part_can_be_put_back(lair):
    await lair.gm.do("foe add", **WYRM)
    await lair.gm.press("Foes attack", lair.board)
    panel = await lair.gm.press("Skip Breath", await lair.gm.choose("3. Breath", await lair.gm.press("Pairings…")))
    assert ("(Breath) · skipped" in panel, "Foes attack" in panel.buttons) == (True, False)
    await lair.gm.choose("Breath", panel)
    assert (await declared(lair))[2:] == ["Wyrm Breath Hero", "Wyrm Breath Jalice"]
