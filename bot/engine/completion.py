"""The names to offer while someone types. Discord runs no checks for this, so each list is as careful as a reply."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from bot.engine.context import Context
from bot.engine.game import Game
from bot.engine.requests import Caller
from u13core import names, vocabulary
from u13core.combatant import Skill
from u13core.condition import Condition
from u13core.errors import RuleError
from u13core.names import Named
from u13core.vocabulary import Kind

MOST = 25
LONGEST = 100


Completer: TypeAlias = Callable[[Context, Mapping[str, str]], Iterable[Named] | Awaitable[Iterable[Named]]]
"""What to offer for an option, given the command's other options so far."""


@dataclass(frozen=True)
class ListOf:
    """For an option that takes a list of these, or one of the `groups`."""

    each: Completer
    groups: tuple[str, ...] = ()

    def __call__(self, ctx: Context, given: Mapping[str, str]) -> Iterable[Named] | Awaitable[Iterable[Named]]:
        return self.each(ctx, given)


async def complete(game: Game, caller: Caller, kind: Completer, typed: str, given: Mapping[str, str]) -> list[str]:
    try:
        async with game.look(caller) as ctx:
            found = kind(ctx, given)
            offered = [_in_their_words(named) for named in (await found if isinstance(found, Awaitable) else found)]
    except RuleError:
        return []
    if not isinstance(kind, ListOf):
        return names.completions(typed, offered)[:MOST]
    # In a list, only the last name is completed.
    *earlier, last = (piece.strip() for piece in re.split(f"[{names.SEPARATORS}]", typed))
    groups = () if earlier or not offered else [vocabulary.word(Kind.GROUP, group) for group in kind.groups]
    left = [name for name in offered if names.fold(name) not in map(names.fold, earlier)]
    lists = [", ".join([*filter(None, earlier), name]) for name in names.completions(last, left)[: MOST - len(groups)]]
    return [text for text in (*lists, *names.completions(last, groups)) if len(text) <= LONGEST]


def _in_their_words(named: Named) -> str:
    return vocabulary.named(named.name) if isinstance(named, Skill | Condition) else named.name
