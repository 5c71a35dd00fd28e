"""What the commands share: the cog they are built on, and options with their bounds and help."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, Literal, TypeAlias, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.delivery.dispatcher import Dispatcher
from bot.game.completion import Names
from u13core.checks import Edge
from u13core.combatant import MAX_COUNT, MAX_LABEL, MAX_LEVEL, MAX_NAME
from u13core.dice import read_faces
from u13core.errors import RuleError
from u13core.meter import LAST_BOX
from u13core.names import tidy
from u13core.table import Who

T = TypeVar("T")

Name: TypeAlias = Range[str, 1, 100]
NewName: TypeAlias = Range[str, 1, MAX_NAME]
Label: TypeAlias = Range[str, 1, MAX_LABEL]
Several: TypeAlias = Range[str, 1, 1000]
Words: TypeAlias = Range[str, 1, 200]
StatList: TypeAlias = Range[str, 1, 1800]
Faces: TypeAlias = Range[str, 1, 30]
EdgeName: TypeAlias = Literal["bonus", "normal", "penalty"]
Level: TypeAlias = Range[int, -MAX_LEVEL, MAX_LEVEL]
Count: TypeAlias = Range[int, 1, MAX_COUNT]
Box: TypeAlias = Range[int, 1, LAST_BOX]
Boxes: TypeAlias = Range[int, 0, LAST_BOX - 1]

ANYWHERE: dict[str, Any] = {
    "allowed_contexts": app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
    "allowed_installs": app_commands.AppInstallationType(guild=True, user=True),
}

_HELP = {
    "character": "Who acts, if not your active character. The GM may name anyone at the table",
    "fighting": "Fighting skill: 0 is average, -1 inept, 3 a master",
    "agility": "Agility skill: 0 is average, -1 inept, 3 a master",
    "weapons": "Weapons and their values, like: Sword 4, Pistol 3 major",
    "armor": "Pieces of armor and their values, like: Leather 2, Shield 1",
    "skills": "Other skills, like: First Aid 1, Stealth -1",
    "count": "How many. A group is numbered: Goblin 1, Goblin 2…",
    "safe_boxes": "Boxes before the skulls: 11 for a villain (the default), 4 for a minion, 0 for no meter",
    "doubled": "Boxes up to this number come in pairs: 3 gives 1 1 2 2 3 3 4 5…",
    "regenerates": "Each wound drops by 1 at the end of every round",
    "hidden": "Players see words, never its stats or meter",
    "ally": "It fights on the party's side, and the GM rolls for it",
    "like": "A bestiary entry to take the other stats from, under the new name",
    "edge": "Roll at this edge, whatever the skills say",
    "dice": "Real dice that you rolled for the check, like: 5 7 11",
    "damage_dice": "Real dice that you rolled for the damage, like: 4 7",
    "difficulty": "What the skill is set against (0 if left out)",
    "secret": "Only you and the GM see it, until it is revealed",
}


class Cog(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher

    @asynccontextmanager
    async def refusing(self, interaction: discord.Interaction) -> AsyncIterator[None]:
        """For a command whose options may be refused before they make a request."""
        try:
            yield
        except RuleError as error:
            await self.dispatcher.fail(interaction, error)


def described(shared: str = "", **own: str) -> Callable[[T], T]:
    """Help for options: the usual words for those named in `shared`, and the command's `own` for the rest."""
    return app_commands.describe(**{name: _HELP[name] for name in shared.split()}, **own)


def completing(**kinds: Names) -> Callable[[T], T]:
    def completer(kind: Names) -> Any:
        async def complete(cog: Cog, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            names = await cog.dispatcher.complete(interaction, kind, typed)
            return [app_commands.Choice(name=name, value=name) for name in names]

        return as_method(complete)

    return app_commands.autocomplete(**{option: completer(kind) for option, kind in kinds.items()})


def as_method(function: Any) -> Any:
    """discord.py passes the cog only to a function that is named like a method."""
    function.__qualname__ = f"Cog.{function.__name__}"
    return function


def anywhere(command: T) -> T:
    """Also in DMs, and for someone who installed the app on their own account."""
    command = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)
    return app_commands.allowed_installs(guilds=True, users=True)(command)


def edge_of(chosen: EdgeName | None) -> Edge | None:
    return None if chosen is None else Edge(chosen)


def faces(typed: str | None) -> tuple[int, ...]:
    return () if typed is None else read_faces(typed)


def person(user: discord.User | discord.Member | None) -> Who | None:
    if user and user.bot:
        raise RuleError("That is a bot. Choose a person.")
    return Who(0, tidy(user.display_name) or tidy(user.name) or "Someone", user.id) if user else None
