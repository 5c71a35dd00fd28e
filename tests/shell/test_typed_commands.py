import pytest

from bot.playground.simulated_discord import simulate
from bot.playground.typed_commands import Mistyped, read

PEOPLE = {"Ann": 1, "Bob": 2}
READ = {
    "/foe add name:Minion count:8": ("foe add", {"name": "Minion", "count": 8}),
    " /Foe  Add Giant rat Count: +2 hidden:Yes": ("foe add", {"name": "Giant rat", "count": 2, "hidden": True}),
    "/foe add count:3 name:Ogre hidden:": ("foe add", {"name": "Ogre", "count": 3}),
    "/roll 2d6 # beware: fire": ("roll", {"dice": "2d6 # beware: fire"}),
    "/encounter show": ("encounter show", {}),
    "/table gm @bob": ("table gm", {"user": 2}),
    "/attack edge:Bonus": ("attack", {"edge": "bonus"}),
}
REFUSED = {
    "/": "/help",
    "/atack": "/attack",
    "/foe": "/foe add",
    "/bestiary save": "needs `name:`",
    "/foe add name:Rat cuont:2": "`count:`?",
    "/foe add Rat name:Bat": "given twice",
    "/foe add Rat count:two": "whole number from 1 to",
    "/foe add Rat count:100000": "whole number from 1 to",
    "/foe add Rat hidden:maybe": "true, yes, false or no",
    f"/foe add {'Rat' * 600}": "characters",
    "/encounter show all": "no options",
    "/import file:foes.csv": "takes a file",
    "/table gm Zed": "Ann or Bob",
}


@pytest.fixture
async def tree():
    async with simulate() as discord:
        yield discord.bot.tree


def test_lines_that_are_read(tree):
    assert {line: read(line, tree, PEOPLE) for line in READ} == READ


def test_a_mistyped_line_is_told_its_fix(tree):
    for line, fix in REFUSED.items():
        with pytest.raises(Mistyped) as refusal:
            read(line, tree, PEOPLE)
        assert fix in str(refusal.value)
