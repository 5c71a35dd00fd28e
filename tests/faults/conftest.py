import pytest
from simcord.http import router

from bot.delivery import board, responder
from tests.faults.wire import Wire


@pytest.fixture
def wire(monkeypatch):
    monkeypatch.setattr(router, "dispatch", wire := Wire(router.dispatch))
    # The simulator sits out short waits in real time, and leaves long ones to `advance_time`.
    monkeypatch.setattr(board, "RETRY_SECONDS", (0, 60, 600))
    return wire


@pytest.fixture
def hurry(monkeypatch):
    """Once called, every action is too slow for a direct answer."""
    return lambda: monkeypatch.setattr(responder, "PATIENCE", 0)


@pytest.fixture
async def fight(world):
    await world.scorpion_fight()
    return world
