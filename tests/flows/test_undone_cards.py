"""The card of an undone step says so and has no buttons, and a redo brings it back."""

import pytest

from tests.harness import JALICE

HIT = [5, 7, 11, 4, 7]


def looks(post):
    return post.text, post.buttons, post.options, post.pictures


@pytest.mark.parametrize("restart", [False, True])
async def test_undo_marks_the_card_and_redo_puts_it_back(world, restart):
    await world.scorpion_fight()
    (card,) = (await world.ann.do("attack", rolls=HIT)).public
    before = looks(card)
    assert card.buttons
    if restart:
        await world.bot.close()
        await world.restart()
    await world.gm.do("undo")
    assert card.plain.startswith("↩️ Undone by gm")
    assert "Hero attacks Scorpion" in card.plain
    assert (card.controls, card.pictures, "Next:" in card.text) == ([], 0, False)
    await world.gm.do("redo")
    assert looks(card) == before


async def test_each_card_of_several_undone_steps_comes_back(world):
    await world.scorpion_fight()
    answers = [await world.bob.join(**JALICE), await world.gm.do("foe add", name="Rat", count=2)]
    answers.append(await world.gm.do("narrate", text="||A trap|| opens."))
    answers.append(await world.ann.do("check", secret=True, rolls=[1, 2]))
    answers.append(await world.bob.do("check", rolls=[6, 7]))
    cards = [card for answer in answers for card in answer.public]
    before = list(map(looks, cards))
    for _ in answers:
        await world.gm.do("undo")
    assert [(card.text[0], card.controls) for card in cards] == [("↩", [])] * len(answers)
    assert "A secret roll." in cards[3].text
    for _ in answers:
        await world.gm.do("redo")
    assert list(map(looks, cards)) == before
    assert "Success" in await world.bob.press("Accept Bad Thing", cards[-1])


async def test_a_card_that_is_gone_is_not_sent_again(world):
    await world.scorpion_fight()
    (card,) = (await world.ann.do("attack", rolls=HIT)).public
    world.env.backend.delete_message(card.channel_id, card.id)
    assert len((await world.gm.do("undo")).posts) == 1
    assert not any("Undone by" in post.plain for post in world.posts())


async def test_an_attack_takes_one_write(world, monkeypatch):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.ann.do("attack", rolls=[1, 2, 3])
    await world.gm.do("encounter extra", who="Hero")
    writes, write = [], world.database.write
    monkeypatch.setattr(world.database, "write", lambda *args: writes.append(args) or write(*args))
    await world.ann.do("attack", rolls=[1, 2, 3])
    assert len(writes) == 1


async def test_the_cards_are_recorded_without_a_shutdown(world):
    await world.scorpion_fight()
    (card,) = (await world.ann.do("attack", rolls=HIT)).public
    await world.env.advance_time(301)
    assert str(card.id) in str(await world.sql("SELECT board FROM tables"))
