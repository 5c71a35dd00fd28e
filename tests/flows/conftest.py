import pytest

from tests.harness import HERO, JALICE


@pytest.fixture(autouse=True)
def never_late(monkeypatch):
    """A slow machine must not change the shape of a reply. Late replies are tested among the faults."""
    monkeypatch.setattr("bot.delivery.responder.PATIENCE", 600)


@pytest.fixture
def explained(world):
    world.explained = True


@pytest.fixture
async def session(world):
    """A game session has begun, with Ann's and Bob's characters at the table."""
    await world.gm.do("session start", title="The mill")
    await world.ann.join(**HERO)
    await world.bob.join(**JALICE)
