import pytest


@pytest.fixture(autouse=True)
def never_late(monkeypatch):
    """A slow machine must not change the shape of a reply. Late replies are tested among the faults."""
    monkeypatch.setattr("bot.delivery.responder.PATIENCE", 600)


@pytest.fixture
def explained(world):
    world.explained = True
