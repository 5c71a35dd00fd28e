"""A fight on autopilot needs no GM from its start to its recap."""

import pytest

from tests.harness import HERO

MISS = [1, 1, 1]
SQUIRE = {"name": "Squire", "ally": True, "weapons": "Knife 1, Spear 3"}


async def begun(world, foe, **options):
    await world.gm.do("encounter start", foe=foe, **options)
    await world.gm.do("table settings", autopilot=True)
    await world.ann.join(**HERO)


async def played_out(world):
    """Ann presses the main button of the newest card until there is a recap."""
    card = await world.ann.press("Attack", world.board)
    for _ in range(200):
        assert not card.refused, card
        if (await world.gm.export())["encounter"] is None:
            return card
        assert "the GM" not in card.text.rpartition("Next:")[2], card
        label = next(iter(card.buttons), None)
        card = await (world.ann.press(label, card) if label else world.ann.choose(card.options[0], card))
    raise AssertionError(card)


async def test_the_last_blow_brings_the_recap_and_one_undo_brings_the_fight_back(world):
    await begun(world, "Rat")
    before = await world.gm.export()
    card = await world.ann.press("Attack", world.board, rolls=[9, 9, 9])
    assert "1 hit" in card
    assert "Next:" not in card
    assert (await world.gm.export())["encounter"] is None
    await world.gm.do("undo")
    assert await world.gm.export() == before
    assert "Attack" in world.board.buttons


async def test_an_ally_attacks_after_the_players_and_defends_by_itself(world):
    await begun(world, "Minion", count=2)
    assert "Next: Hero\n" in await world.gm.do("foe add", **SQUIRE)
    card = await world.ann.do("attack", target="Minion 2", rolls=[*MISS, 6, 7, 10, 10])
    assert "Squire" in card
    assert "misses Minion 2" in card  # it joins in against the same foe, and refuses its 13
    assert "Squire dodges Minion 2" in card
    assert "Next: Hero to defend" in card
    assert "Next: Hero" in await world.ann.press("Defend", card, rolls=[10, 10])
    assert (await world.gm.export())["encounter"]["round"] == 2


async def test_one_who_flees_alone_is_attacked_once_more_and_the_fight_ends(world):
    await begun(world, "Minion")
    card = await world.ann.do("encounter flee")
    await world.ann.press("Defend", card, rolls=[10, 10])
    assert (await world.gm.export())["encounter"] is None


async def test_an_ally_fights_on_when_the_players_have_fallen(world):
    await begun(world, "Minion")
    await world.gm.do("foe add", **SQUIRE)
    card = await world.ann.press("Attack", world.board, rolls=[*MISS, 1, 1])
    card = await world.ann.press("Defend", card, rolls=[1, 1, 12, 12, 12, *[1, 1, 10, 10] * 4])
    assert (await world.eve.press("Next round", card)).refused
    await world.ann.press("Next round", card, rolls=[9, 9, 8, 8])
    assert (await world.gm.export())["encounter"] is None


async def test_allies_start_no_fight_and_a_fallen_party_may_still_be_joined(world):
    await begun(world, "Rat")
    await world.gm.do("damage", target="Hero", amount=12)
    await world.gm.do("foe add", **SQUIRE)
    assert (await world.gm.export())["encounter"]["round"] == 1


@pytest.mark.parametrize("seed", range(3))
async def test_a_player_reaches_the_recap_by_the_main_buttons(world, seed):
    await begun(world, "Minion", count=3)
    await world.gm.do("foe add", **SQUIRE)
    world.dice.seed(seed)
    assert "Hero" in await played_out(world)
