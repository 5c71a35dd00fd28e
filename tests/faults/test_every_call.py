"""Each call that a scenario makes to Discord is failed in turn, in each way that such a call can fail."""

from dataclasses import dataclass

import pytest

from tests.faults.wire import (
    CHANNEL_CALLS,
    DOWN,
    FORBIDDEN,
    PASSING,
    UNHEARD,
    Fault,
    assert_board_is_right,
    change,
    entries,
)

SECRET = "Skulduggery"
HIT, THIRTEEN = (5, 7, 11, 4, 7), (1, 6, 7)

AUTOMOD = Fault(400, 200000)
IN_A_THREAD = (Fault(400, 50083), Fault(403, 160005))
ON_A_TOKEN = (Fault(404, 10015), Fault(401, 50027), AUTOMOD)
CODES = {
    "respond": (Fault(404, 10062), Fault(400, 40060), AUTOMOD),
    "follow up": ON_A_TOKEN,
    "original": (*ON_A_TOKEN, Fault(404, 10008)),
    "post": (FORBIDDEN, Fault(404, 10003), Fault(400, 30003), AUTOMOD),
    "edit": (FORBIDDEN, Fault(404, 10008), Fault(429, 30046), *IN_A_THREAD),
    "delete": (Fault(403, 50001), Fault(404, 10003), *IN_A_THREAD),
    "history": (FORBIDDEN,),
}


@dataclass
class Scenario:
    """`act` can be played again and again, with an undo in between if it is `logged`. `says` is on its public card.

    Calls that are not its own are the same as another scenario's, and are failed there.
    """

    act: object
    says: str = ""
    logged: bool = True
    late: bool = False
    own_reply_calls: bool = True
    own_board_calls: bool = True


async def attack(world):
    return Scenario(lambda: world.ann.slash("attack", rolls=HIT), "= 18")


async def late_hazard(world):
    return Scenario(lambda: world.gm.slash("damage", target="Hero", rolls=[7, 8, 9]), "Hero", late=True)


async def answer(world):
    card = (await world.ann.do("attack", rolls=THIRTEEN)).posts[0]
    button = card.buttons["Accept Bad Thing"]
    return Scenario(lambda: world.ann.send_id(button, card, rolls=[4, 7]), "wound in box 4", own_board_calls=False)


async def private_panel(world):
    await world.gm.do("foe add", name="Rat")
    await world.bob.join(name="Bob")
    panel = (await world.ann.press("Aim…", world.board)).posts[0]
    menu = next(control for control in panel.controls if control.get("placeholder", "").startswith("Attack"))
    value = next(option["value"] for option in menu["options"] if "Scorpion" in option["label"])
    return Scenario(lambda: world.ann.send_id(menu["custom_id"], panel, HIT, value), "= 18", own_board_calls=False)


async def late_secret(world):
    def act():
        return world.ann.slash("check", skill=SECRET, secret=True, rolls=[9, 9])

    return Scenario(act, "in secret", late=True, own_board_calls=False)


async def late_show(world):
    await world.gm.do("check", skill=SECRET, secret=True, rolls=[6, 7])
    return Scenario(lambda: world.gm.slash("encounter show"), logged=False, late=True)


async def late_refusal(world):
    return Scenario(lambda: world.ann.slash("attack", target=SECRET), logged=False, late=True)


async def end(world):
    return Scenario(lambda: world.gm.slash("encounter end"), "Hero", own_reply_calls=False)


@pytest.mark.parametrize(
    "prepare", [attack, late_hazard, answer, private_panel, late_secret, late_show, late_refusal, end]
)
async def test_failing_each_call(fight, wire, hurry, prepare):
    world, scenario = fight, await prepare(fight)
    world.may_go_unanswered = True
    if scenario.late:
        hurry()

    async def play(number, fault, onward):
        """The dice are loaded for one roll only, so a second would fail the test."""
        logged, earlier = await entries(world), {post.id for post in world.posts()}
        wire.fail_call(number, fault, onward=onward)
        await scenario.act()
        calls = list(wire.calls)
        wire.mend()
        assert await entries(world) == logged + scenario.logged
        public = [post for post in world.posts() if post.id not in earlier and not post.private]
        assert not [post for post in public if SECRET in post.text or "⚠️" in post.text]
        if scenario.says and not onward:
            cards = [
                post for post in public if not post.is_board and (scenario.says in post.plain or "/log" in post.text)
            ]
            assert len(cards) == 1, public

        if onward or fault not in (None, *PASSING):
            await change(world, lambda backend: backend.announce_channel_update(world.channel.id))
            await world.env.advance_time(60)
        if not fault or fault.code != 10003:  # a channel that is gone is left alone, until someone plays in it
            await assert_board_is_right(world)
        if scenario.logged:
            await world.gm.do("undo")
            await assert_board_is_right(world)
        return calls

    calls = await play(0, None, False)
    for number, kind in enumerate(calls):
        for_a_card = number < len(calls) - 1  # posting it or taking spent buttons off it, since the board comes last
        if not (scenario.own_board_calls or for_a_card if kind in CHANNEL_CALLS else scenario.own_reply_calls):
            continue
        cases = [*((fault, False) for fault in (*PASSING, *CODES[kind])), (DOWN, True), (UNHEARD, True)]
        for fault, onward in cases:
            try:
                await play(number, fault, onward)
            except AssertionError as error:
                error.add_note(f"with {fault} at call {number} ({kind}){' and all after it' * onward}")
                raise
