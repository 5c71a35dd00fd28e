"""However a press or an event is doubled, its action is applied once."""

from types import SimpleNamespace

import pytest

from tests.faults.wire import assert_board_is_right, entries
from tests.harness import HERO

HIT, THIRTEEN = (5, 7, 11, 4, 7), (1, 6, 7)


def button(person, label, on):
    """A press that can be made again after its button has gone."""
    post = next(post for post in getattr(on, "posts", [on]) if label in post.buttons)
    custom_id = post.buttons[label]
    return lambda: person.send_id(custom_id, post)


def option(person, label, on):
    post, menu, value = next(
        (post, control["custom_id"], choice["value"])
        for post in on.posts
        for control in post.controls
        for choice in control.get("options", ())
        if choice["label"] == label
    )
    return lambda: person.send_id(menu, post, value=value)


async def attack(w):
    return button(w.ann, "Attack", w.board)


async def attack_by_the_gm(w):
    return button(w.gm, "Attack", w.board)


async def aimed_attack(w):
    return option(w.ann, "Scorpion", await w.ann.press("Aim…", w.board))


async def target_menu(w):
    await w.gm.do("foe add", name="Rat")
    return option(w.ann, "Rat", await w.ann.slash("attack"))


async def attack_in_the_new_round(w):
    old = button(w.ann, "Attack", await w.gm.do("encounter next"))
    await w.gm.do("encounter next")
    return button(w.ann, "Attack in round 3", await old())


async def foes_attack(w):
    return button(w.gm, "Foes attack", w.board)


async def defend(w):
    return button(w.ann, "Defend", await w.gm.do("foe attack", foe="Scorpion"))


async def pairing(w):
    return option(w.gm, "Stinger", await w.gm.press("Pairings…", w.board))


async def hold(w):
    return button(w.gm, "Scorpion holds", await w.gm.press("Pairings…", w.board))


async def accept(w):
    return button(w.ann, "Accept Bad Thing", await w.ann.do("attack", rolls=THIRTEEN))


async def name_the_bad_thing(w):
    return option(w.gm, "Lose Shield", await (await accept(w))())


async def owe_the_bad_thing(w):
    return option(w.gm, "Owe it for later", await (await accept(w))())


async def next_round(w):
    return button(w.gm, "Next round", await w.gm.press("GM…", w.board))


async def undo(w):
    return button(w.gm, "Undo", await w.gm.press("GM…", w.board))


async def redo(w):
    await w.gm.do("undo")
    undone = await w.gm.do("undo")
    return button(w.gm, next(label for label in undone.buttons if label.startswith("Redo")), undone)


async def end(w):
    return button(w.gm, "End the encounter", await w.gm.press("End", w.board))


async def end_anyway(w):
    await w.ann.do("attack", rolls=THIRTEEN)
    return button(w.gm, "End anyway", await w.gm.do("encounter end"))


async def join(w):
    return button(w.bob, "Join", await w.bob.do("character create", name="Bob"))


async def delete(w):
    return button(w.ann, "Delete", await w.ann.do("character delete", character="Hero"))


async def treat_wounds(w):
    await w.gm.do("damage", target="Hero", amount=11)
    return button(w.ann, "Treat wounds", await w.gm.do("encounter end"))


async def roll_again(w):
    return button(w.eve, "Roll again", await w.eve.do("roll", dice="d6"))


async def reveal(w):
    return button(w.ann, "Reveal", await w.ann.do("roll", dice="d6", secret=True))


async def come_back(w):
    return button(w.ann, "I'm back", await w.ann.do("table away"))


async def claim(w):
    bob = w.bob.at(w.another_channel())
    return button(bob, "Claim this table", await bob.do("table gm"))


async def replace_by_import(w):
    return button(w.gm, "Replace", await w.gm.do("import", file=("table.json", await w.gm.export_file())))


async def double_click(world, prepare):
    world.dice.source = SimpleNamespace(randint=lambda *_: 1)  # no 13s, and no wounds
    press = await prepare(world)
    before = await entries(world)
    answers = await world.at_once(press(), press())
    assert sorted(answer.refused for answer in answers) == [False, True], (prepare, answers)
    assert await entries(world) == before + 1, prepare
    if prepare not in (roll_again, pairing):  # these are meant to be used again
        await press()
        assert await entries(world) == before + 1, prepare
    await assert_board_is_right(world)


@pytest.mark.parametrize(
    "presses",
    [
        (attack, foes_attack, next_round, come_back, end),
        (attack_by_the_gm, defend, undo, redo, treat_wounds),
        (aimed_attack, pairing, hold, roll_again, reveal, join, delete),
        (attack_in_the_new_round, claim, replace_by_import),
        (name_the_bad_thing, next_round, owe_the_bad_thing),
        (accept, next_round, end_anyway),
        (target_menu,),
    ],
    ids=lambda presses: ",".join(prepare.__name__ for prepare in presses),
)
async def test_a_double_click_acts_once(fight, presses):
    for prepare in presses:
        await double_click(fight, prepare)


async def test_roll_again_works_again_once_it_is_answered(fight):
    fight.dice.seed(1)
    press = await roll_again(fight)
    assert [len((await press()).public) for _ in range(2)] == [1, 1]


async def test_a_double_click_on_nudge_pings_once(fight):
    press = button(fight.gm, "Nudge", await fight.gm.press("GM…", fight.board))
    assert [answer.pings for answer in await fight.at_once(press(), press())] == [{fight.ann.id}, set()]
    assert (await press()).pings == {fight.ann.id}


async def test_two_choices_from_one_menu_act_once(fight):
    fight.dice.seed(1)
    await fight.gm.do("foe add", name="Rat")
    await fight.bob.join(name="Bob")
    menu = await fight.gm.press("Attack", fight.board)
    await fight.gm.do("damage", target="Rat", amount=12)
    answers = await fight.at_once(fight.gm.choose("Hero", menu), fight.gm.choose("Bob", menu))
    assert sorted(answer.refused for answer in answers) == [False, True]


async def test_a_form_that_is_sent_twice_makes_one_character(fight):
    forms = [await fight.bob.press("Make my own…", await fight.bob.press("Join", fight.board)) for _ in range(2)]
    answers = await fight.at_once(*(fight.bob.submit(form, name="Bob") for form in forms))
    assert sorted(answer.refused for answer in answers) == [False, True]
    assert await fight.sql("SELECT count(*) FROM characters") == [(2,)]


async def test_deleting_ones_data_twice_over_is_harmless(fight):
    press = button(fight.ann, "Delete everything", await fight.ann.do("privacy delete"))
    assert all(answer.private for answer in await fight.at_once(press(), press()))
    assert await fight.sql("SELECT count(*) FROM characters") == [(0,)]
    await assert_board_is_right(fight)


async def test_the_owner_and_the_gm_answer_at_once(fight):
    fight.dice.seed(1)
    card = await fight.ann.do("attack", rolls=THIRTEEN)
    answers = await fight.at_once(fight.ann.press("Accept Bad Thing", card), fight.gm.press("Take the failure", card))
    (loser,) = (answer for answer in answers if answer.refused)
    assert "already been answered" in loser
    assert not {"Accept Bad Thing", "Take the failure"} & card.posts[0].buttons.keys()


async def test_an_event_that_comes_twice_gets_one_answer(fight):
    fight.dice.seed(1)
    answers = await fight.at_once(fight.eve.slash("roll", dice="d6"), fight.ann.slash("meter"), twice=True)
    assert [len(answer.posts) for answer in answers] == [1, 1]
    assert fight.dice.rolled == 1


@pytest.mark.parametrize("after", [0, 1000])
async def test_an_event_that_comes_again_after_a_restart_is_not_applied_again(fight, after):
    events = []
    fight.env.backend.subscribers.append(lambda event, data: events.append((event, data)))
    await fight.gm.do("damage", target="Hero", kind="major", rolls=[7])
    await fight.env.advance_time(after)
    await fight.restart()
    before, shown = await fight.dump(), [post.id for post in fight.eve.seen]
    fight.env.backend.emit(*next(event for event in events if event[0] == "INTERACTION_CREATE"))
    await fight.env.settle()
    assert await fight.dump() == before
    assert [post.id for post in fight.eve.seen] == shown


async def test_wounds_typed_in_two_channels_at_once_all_count(fight):
    typists = [fight.gm, fight.ann.at(fight.another_channel())] * 3
    await fight.at_once(*(typist.do("damage", target=HERO["name"], amount=5) for typist in typists))
    assert await fight.gm.wounds("Hero") == "5:5 6:5 7:5 8:5 9:5 10:5"
    await assert_board_is_right(fight)
