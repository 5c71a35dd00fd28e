"""Forms that are refused, and opened again."""

import pytest

from bot.engine import saving
from bot.engine.game import StorageError
from tests.faults.wire import DOWN
from tests.harness import HERO

TYPED = {"name": "*Hero* <@1> “x” \\", "levels": "1 1", "weapons": "Sword  four hundred and `", "armor": "Hide 😀 -7"}


def filled(answer):
    assert {part["type"] for part in answer.form["components"]} == {18}, "each blank is in a label"
    return {part["component"]["custom_id"]: part["component"].get("value", "") for part in answer.form["components"]}


@pytest.fixture
async def form(world):
    await world.ann.do("character create", **HERO)
    return await world.ann.do("character edit")


async def test_a_refused_form_opens_again_as_it_was_typed_even_after_a_restart(world, form):
    before = await world.dump()
    refusal = await world.ann.submit(form, **TYPED)
    assert refusal.refused
    assert await world.dump() == before
    await world.restart()
    again = await world.ann.press("Try again", refusal)
    assert filled(again).items() >= TYPED.items()

    second = await world.ann.submit(again, **TYPED | {"name": "Other"})
    again = await world.ann.press("Try again", second)
    assert filled(again)["name"] == "Other"
    assert not (await world.ann.submit(again, name="Other", levels="1 1", weapons="Axe 3", armor="")).refused
    assert b"Axe" in await world.ann.export_file(what="characters")
    assert [post.id for post in world.posts() if "Try again" in post.buttons] == [refusal.posts[0].id]


async def test_the_longest_answers_come_back_whole(world, form):
    longest = {part["component"]["custom_id"]: part["component"]["max_length"] for part in form.form["components"]}
    typed = {name: ("?1 *" * most)[:most] for name, most in longest.items()}
    refusal = await world.ann.submit(form, **typed)
    assert filled(await world.ann.press("Try again", refusal)) == typed


async def test_a_form_that_the_database_fails_gives_back_what_was_typed(world, form, monkeypatch, errors):
    async def full(_):
        raise StorageError("The disk is full.")

    monkeypatch.setattr(saving, "save", full)
    refusal = await world.ann.submit(form, name="Renamed", levels="1 1")
    assert errors.take()
    assert (refusal.refused, "You typed:\nRenamed\n1 1" in refusal) == (True, True)


async def test_what_was_typed_outlasts_a_form_that_fails_to_open(world, wire, form):
    refusal = await world.ann.submit(form, **TYPED)
    wire.fail_call(0, DOWN)
    offer = await world.ann.press("Try again", refusal)
    assert filled(await world.ann.press("Open the form", offer)).items() >= TYPED.items()
