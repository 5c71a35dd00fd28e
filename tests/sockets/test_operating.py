"""What a host meets: a sync that Discord refuses, a global rate limit, and a restore under a running bot."""

import pytest
import pytest_asyncio
from simcord.backend.errors import BackendError

from bot.storage import backups, restoring
from bot.storage.database import Database
from tests.sockets.conftest import running, until

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.sqlite]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory):
    def without_user_install(discord):
        discord.user_install = False

    folder = tmp_path_factory.mktemp("sockets")
    async with running(
        folder, without_user_install, program="tests.sockets.impatient:main", HEALTH_FILE="health"
    ) as both:
        yield both


async def test_a_call_that_times_out_in_a_global_rate_limit_does_not_shut_out_later_ones(world):
    await world.scorpion_fight()
    unhurt = world.board.text
    world.discord.use_up_global_limit(1)
    await world.gm.do("damage", target="Hero", amount=5)
    await until(lambda: world.board.text != unhurt)
    assert "Could not draw the board" in world.process.log.read_text()
    await world.gm.do("undo")
    await until(lambda: world.board.text == unhurt)


async def test_an_edit_that_arrives_after_it_was_given_up_is_put_right(world):
    await world.scorpion_fight()
    unhurt, slow = world.board.text, [1.2]
    world.discord.delay = lambda call: slow.pop() if slow and call.method == "PATCH" else 0
    world.env.process, world.may_go_unanswered = None, True
    await world.gm.slash("damage", target="Hero", amount=5)
    await until(lambda: not slow)
    await world.gm.slash("undo")
    await until(lambda: any(call.method == "PATCH" and "❌" in str(call.body) for call in world.discord.calls))
    await until(lambda: world.board.text == unhurt)


@pytest.mark.parametrize("bot_user", [True, False])
async def test_idle_boards_are_put_right_after_a_restore(world, bot_user):
    if not bot_user:
        world.remove_bot_user()
    await world.scorpion_fight()
    folder, unhurt, later = world.process.log.parent, world.board.text, world.another_channel()
    async with Database(f"sqlite+aiosqlite:///{folder / 'u13.db'}") as database:
        backup = await backups.make(database, folder, "backup")
        await world.gm.do("damage", target="Hero", amount=5)
        await world.gm.at(later).do("encounter start", foe="scorpion")
        assert (world.board.text != unhurt, len(world.boards(later))) == (True, 1)
        await restoring.restore(database, backup, folder)
    await until(lambda: [board.text for board in world.boards()] == [unhurt] and not world.boards(later))


async def test_the_bot_syncs_what_the_application_allows_and_is_unhealthy_if_that_is_nothing(shared):
    discord, process = shared
    health = process.log.with_name("health")
    assert {tuple(command["integration_types"]) for command in discord.backend.commands[None].values()} == {(0,)}
    await until(health.exists)

    await process.kill()
    discord.user_install = True
    discord.refusal = lambda call: BackendError(400, 50035, "A made-up reason") if call.method == "PUT" else None
    await process.start()
    await until(lambda: "Unhealthy: the commands could not be synced: A made-up reason" in process.log.read_text())
    assert not health.exists()
