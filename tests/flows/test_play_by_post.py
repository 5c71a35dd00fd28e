import discord
import pytest

from bot.engine import boards
from tests.harness import JALICE
from u13core import awaiting


async def test_nudge_pings_only_who_is_awaited(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.ann.do("attack", rolls=[1, 2, 3])
    nudged = await world.gm.press("Nudge", world.board)
    assert nudged.pings == {world.bob.id}
    await world.bob.press("Attack", nudged, rolls=[1, 2])
    assert "the next move is the GM's" in await world.gm.press("Nudge", world.board)
    assert not any(post.pings for post in world.posts() if post.id != nudged.posts[0].id)


async def test_show_posts_every_open_question_again(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.bob.press("Accept Bad Thing", await world.bob.do("check", rolls=[6, 7]))
    await world.ann.do("attack", rolls=[1, 6, 7])
    await world.gm.do("foe attack", foe="Scorpion", target="Jalice")
    shown = await world.eve.do("encounter show")
    assert shown.posts[0].id == world.board.id
    assert not shown.pings
    await world.ann.press("Take the failure", shown)
    await world.gm.choose("Lose Shield", shown)
    assert "Jalice dodges" in await world.bob.press("Defend", shown, rolls=[9, 9, 9])


async def test_a_skipped_player_is_neither_awaited_nor_attacked(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    away = await world.ann.do("table away")
    assert "Hero · away" in world.board.plain
    assert "away and skipped" in await world.bob.refused("attack", target="Hero")
    await world.bob.do("attack", rolls=[1, 2])
    assert "away and skipped" in await world.gm.refused("foe attack", foe="Scorpion", target="Hero")
    assert (await world.gm.press("Foes attack", world.board)).pings == {world.bob.id}
    assert "Round 2 begins" in await world.bob.do("defend", rolls=[9, 9, 9])
    await world.ann.press("I'm back", away)
    assert "Waiting for Hero and Jalice to attack" in world.board.plain


async def test_defenses_can_be_rolled_for_an_absent_player_with_a_standing_answer(world, explained):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    assert "Only the GM" in await world.bob.refused("table away", player=world.ann)
    assert "no character at this table" in await world.eve.refused("table away")
    await world.gm.do("table away", player=world.ann, mode="defend", thirteens="accept")
    rolled = await world.gm.do("foe attack", foe="Scorpion", target="Hero", rolls=[6, 7, 9])
    assert "Dodged, Bad Thing accepted" in rolled.why
    assert "who is away" in rolled.why
    assert "Lose Shield" in rolled.options
    assert not rolled.pings
    await world.ann.do("table away", mode="defend", thirteens="leave open")
    left = await world.gm.do("foe attack", foe="Scorpion", rolls=[6, 7, 9])
    assert "Take the hit" in left.buttons


async def test_one_action_rolls_only_so_many_defenses_for_the_absent_and_the_gm_goes_on(world, monkeypatch):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.gm.do("foe add", name="Gnat", count=3)
    await world.ann.do("table away", mode="defend")
    monkeypatch.setattr("u13core.moves.play.MOST_DEFENSES_FOR_THE_ABSENT", 2)
    rolled = await world.gm.do("foe attack", foe="Gnat 1, Gnat 2, Gnat 3", target="Hero", rolls=[9] * 4)
    assert "Hero dodges 2 attacks" in rolled
    assert "Hero to defend" in world.board.plain
    board, _ = await boards.live(world.bot._game, world.guild.id, world.channel.id)
    defenses = [wait for wait in awaiting.waits(board.view) if wait.due is awaiting.Due.DEFENSE]
    assert awaiting.players(board.view, defenses, (world.gm.id,)) == {world.gm.id}, "so a reminder goes to the GM"
    await world.restart()
    assert "Gnat 3" in await world.gm.press("Defend", rolled, rolls=[9] * 2)
    assert "to defend" not in world.board.plain
    await world.gm.do("undo")
    assert "Hero to defend" in world.board.plain


async def test_handing_over_takes_the_open_questions_along(world):
    await world.scorpion_fight()
    thirteen = await world.ann.do("attack", rolls=[1, 6, 7])
    assert "Only the GM" in await world.bob.refused("table gm", user=world.bob)
    assert "bob is now the GM" in await world.gm.do("table gm", user=world.bob, how="hand over")
    assert (await world.gm.press("Accept Bad Thing", thirteen)).refused
    await world.bob.choose("Lose Shield", await world.bob.press("Accept Bad Thing", thirteen, rolls=[1, 1]))
    for _ in range(3):
        await world.bob.do("undo")
    assert "Only the GM" in await world.gm.refused("encounter next")


async def test_co_gms(world):
    await world.scorpion_fight()
    await world.gm.do("table gm", user=world.bob, how="add as co-GM")
    await world.bob.do("encounter next")
    await world.gm.do("encounter next")
    shown = await world.ann.do("table gm")
    assert f"<@{world.gm.id}> and <@{world.bob.id}>" in shown
    assert not shown.pings
    await world.gm.do("table gm", how="remove")
    assert "the only GM" in await world.bob.refused("table gm", how="remove")
    await world.gm.refused("encounter next")


async def test_manage_server_can_claim_a_table_publicly(world):
    await world.scorpion_fight()
    role = world.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    moderator = world.person("mod", roles=[role])
    assert not (await world.bob.do("table gm")).buttons
    await moderator.refused("encounter next")
    claimed = await moderator.press("Claim this table", await moderator.do("table gm"))
    assert "claimed: mod is now its GM" in claimed.public[0].plain
    await moderator.do("encounter next")
    await world.gm.refused("encounter next")


async def test_stepping_away_gives_the_foe_its_attack_back(world):
    await world.scorpion_fight()
    await world.bob.join(**JALICE)
    await world.gm.do("foe attack", foe="Scorpion", target="Hero")
    assert "Scorpion may attack again" in await world.ann.do("table away")
    earlier = await world.gm.press("GM…", world.board)
    assert "Jalice faces" in await world.gm.press("Foes attack", world.board)
    assert "Scorpion may attack again" in await world.bob.do("encounter leave")
    assert "is away" in await world.gm.press("Foes attack", earlier)


async def test_changing_one_term_of_an_absence_keeps_the_other(world):
    await world.scorpion_fight()
    await world.ann.do("table away", mode="defend", thirteens="accept")
    assert "rolled for them, and 13s are refused" in await world.ann.do("table away", thirteens="refuse")


async def test_the_gm_can_press_a_players_way_back(world):
    await world.scorpion_fight()
    away = await world.ann.do("table away")
    assert "Only the GM" in await world.bob.press("I'm back", away)
    assert "Hero's player is back" in await world.gm.press("I'm back", away)


@pytest.mark.parametrize(("command", "rolls"), [("attack", [1, 6, 7]), ("defend", [6, 7, 9]), ("check", [6, 7])])
async def test_a_roll_of_their_own_brings_a_player_back_and_its_13_is_theirs(world, command, rolls):
    await world.scorpion_fight()
    await world.ann.do("table away", thirteens="accept")
    rolled = await world.ann.do(command, rolls=rolls)
    assert "ann is back" in rolled
    assert "Accept Bad Thing" in rolled.buttons
    assert "away" not in world.board.plain


async def test_join_brings_a_player_back(world):
    await world.scorpion_fight()
    await world.gm.do("table away", player=world.ann)
    assert "ann is back" in await world.ann.press("Join", world.board)
    assert "Waiting for Hero to attack" in world.board.plain


async def test_an_answer_a_secret_or_the_gms_roll_brings_nobody_back(world):
    await world.scorpion_fight()
    await world.ann.do("table away", mode="defend", thirteens="leave open")
    await world.ann.press("Accept Bad Thing", await world.gm.do("foe attack", foe="Scorpion", rolls=[6, 7, 9]))
    await world.ann.do("check", secret=True, rolls=[1, 2])
    await world.gm.do("check", character="Hero", rolls=[1, 2])
    assert "Hero · away" in world.board.plain
