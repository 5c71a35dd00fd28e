"""What the board shows, and a big fight played from it."""

from collections import Counter

import pytest

from bot.ui.text import size
from tests.harness import HERO, JALICE


async def test_the_board_says_where_the_round_stands(world):
    await world.gm.do("encounter start", name="Ambush", foe="Minion", count=4)
    assert "players to press Join" in world.board.text
    await world.ann.join(**HERO)
    await world.bob.join(**JALICE)
    await world.ann.do("attack", target="Minion 2", rolls=[7, 8, 9, 3, 4])
    await world.bob.do("attack", target="Minion 1", rolls=[6, 7])
    for words in (
        "Ambush · Round 1 · attack phase",
        "Waiting for Jalice to answer a 13.",
        "✅ Hero · *ann*",
        "❓ Jalice · *bob*",
        "Minion 1, 3–4 ⬜⬜⬜⬜💀",
        "Minion 2 ⬜⬜❌⬜💀 · wound in 3",
    ):
        assert words in world.board.plain
    assert "Nothing is waiting" in await world.ann.press("Answer 13", world.board)
    await world.bob.press("Take the failure", await world.bob.press("Answer 13", world.board))
    assert "the GM, for the foes" in world.board.text


async def test_a_full_table_with_long_names_is_paged_within_the_limits(world):
    await world.gm.do("encounter start")
    names = [f"{n:02}" + "_*😀" * 16 for n in range(50)]
    for n, name in enumerate(names):
        await world.gm.do("foe add", name=name, ally=n < 20, doubled=n % 11, armor=str(n % 5))
    for n in range(10):
        await world.gm.do("condition add", name=f"{n}" + "~" * 39, who="everyone", step=-1, rounds=99)
    assert "A table holds 50" in await world.gm.refused("foe add", name="Rat")
    await world.ann.do("character create", **HERO)
    assert "A table holds 50" in await world.ann.refused("encounter join")

    pages, shown = [world.board.text], world.board
    while "More" in shown.buttons:
        shown = (await world.ann.press("More", shown)).posts[0]
        pages.append(shown.text)
    assert all(size(page) <= 6000 for page in pages)
    assert all(name in "".join(pages).replace("\\", "") for name in names)

    world.dice.seed(1)
    assert len((await world.gm.press("Pairings…", world.board)).options) == 30
    await world.gm.press("Foes attack", world.board)
    await world.gm.do("damage", target="everyone", kind="greater")
    await world.gm.do("meter")
    await world.gm.do("undo")
    await world.gm.do("log")
    await world.gm.press("End anyway", await world.gm.do("encounter end"))


@pytest.mark.parametrize(("seed", "foes_first"), [(1, False), (2, True)])
async def test_four_against_nine_by_buttons_within_the_tap_budget(world, seed, foes_first):
    gm, players = world.gm, [world.ann, world.bob, world.eve, world.person("dan")]
    world.dice.seed(seed)
    await gm.do("encounter start", foe="Minion", count=8)
    await gm.do("foe add", name="Troll")
    characters = dict(zip(("Aki", "Brom", "Cleo", "Dov"), players, strict=True))
    for name, player in characters.items():
        await player.join(**HERO | {"name": name})

    def round_now():
        return int(world.board.plain.split("Round ")[1].split()[0])

    def awaited(deed):
        clauses = world.board.plain.split("\n")[1].split(";")
        return [name for clause in clauses if deed in clause for name in characters if name in clause]

    taps, unusual = Counter(), set()

    async def tap(person, label):
        """One tap on the board, and whatever more it takes to see it through."""
        number, before = round_now(), person.taps
        answer = await person.press(label, world.board)
        assert not answer.refused, answer
        if answer.private:  # a new target has to be chosen
            unusual.add((number, person))
            answer = await person.choose(answer.options[0], answer)
        while "Accept Bad Thing" in answer.buttons:
            unusual.add((number, person))
            answer = await person.press("Accept Bad Thing", answer)
        taps[number, person] += person.taps - before

    if foes_first:
        await tap(gm, "Foes attack")
    while "one side is out" not in world.board.text:
        assert round_now() < 100
        if defenders := awaited("to defend"):
            await tap(characters[defenders[0]], "Defend")
        elif attackers := awaited("to attack"):
            await tap(characters[attackers[0]], "Attack")
        else:
            await tap(gm, "Foes attack")
    rounds = round_now()
    assert f"ends in round {rounds}. The" in await gm.press("End", world.board)

    plain = {turn: count for turn, count in taps.items() if turn not in unusual}
    assert rounds >= 5
    assert max(count for (_, person), count in plain.items() if person is not gm) == 2
    assert max(count for (_, person), count in taps.items() if person is gm) == 1
    assert sum(person is not gm for _, person in plain) >= rounds


async def test_a_foe_that_holds_is_not_said_to_have_attacked(world):
    await world.scorpion_fight()
    await world.gm.press("Scorpion holds", await world.gm.press("Pairings…", world.board))
    assert "Waiting for Hero to attack." in world.board.plain
    assert "attacked" not in world.board.plain


async def test_without_the_bot_user_a_press_on_the_board_renews_its_quarter_of_an_hour(world):
    world.remove_bot_user()
    await world.scorpion_fight()
    await world.bob.join(name="Osk")
    await world.eve.join(name="Ulla")
    await world.eve.do("act")
    await world.env.advance_time(14 * 60)
    await world.ann.press("Attack", board := world.board, rolls=[1, 1, 2])
    await world.env.advance_time(2 * 60)
    await world.gm.do("damage", target="Hero", amount=5)
    assert [(each.id, "❌" in each.text) for each in world.boards()] == [(board.id, True)]
