"""The real process plays the scorpion fight over real HTTP and a real WebSocket."""

import sys

import pytest

from tests.sockets.conftest import until

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.sqlite]


async def test_the_scorpion_fight_with_a_dropped_gateway_and_a_restart(world):
    gm, hero, discord = world.gm, world.ann, world.discord
    await world.scorpion_fight()
    hit = await hero.press("Attack", world.board, rolls=[5, 7, 11, 4, 7])
    assert [data[:4] for data in hit.files.values()] == [b"\x89PNG"]
    assert await gm.wounds("Scorpion") == "4:4"
    claw = await gm.do("foe attack", foe="Scorpion", weapon="claw")
    assert claw.pings == {hero.id}

    discord.gateway.drop()
    await until(lambda: discord.gateway.resumes == 1)
    await hero.press("Defend", claw, rolls=[12, 12, 10])
    await hero.do("attack", rolls=[2, 10, 11, 2, 9])
    await gm.do("foe attack", foe="Scorpion", weapon="stinger")
    thirteen = await hero.do("defend", rolls=[6, 7, 9])

    await world.restart(killed=True)
    await gm.choose("Lose Shield", await hero.press("Accept Bad Thing", thirteen))
    await hero.do("attack", rolls=[3, 9, 10, 6, 6])
    await hero.do("defend", weapon="claw", rolls=[7, 7, 11])
    await hero.do("attack", rolls=[3, 9, 12, 4, 11])
    assert await gm.wounds("Scorpion") == "4:4 5:4 6:6"
    await gm.do("foe status", foe="Scorpion", status="retreating")
    await hero.do("attack", rolls=[1, 12, 12])

    export = await hero.export()
    assert export["encounter"]["round"] == 5
    assert [(each["name"], each["armor_value"], each["out"]) for each in export["combatants"]] == [
        ("Hero", 2, False),
        ("Scorpion", 3, True),
    ]
    assert await gm.wounds("Scorpion") == "4:4 5:4 6:6 7:7"
    assert len(world.boards()) == 1
    assert [call for call in discord.calls if call.status >= 400] == []
    assert not [call for call in discord.calls if call.method == "PUT"], "the commands had not changed"
    if sys.platform != "win32":  # which has no SIGTERM
        assert await world.process.stop() == 0
