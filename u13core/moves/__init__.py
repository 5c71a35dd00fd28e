"""Moves: each takes a table, a request and dice, and gives a new table and what happened."""

from collections.abc import Callable

from u13core.dice import Dice
from u13core.events import Event
from u13core.moves import rounds
from u13core.moves.play import Play
from u13core.table import Table


def apply(
    table: Table, move: Callable[[Play], object], dice: Dice, *, settle: bool = True, place: int = 1
) -> tuple[Table, tuple[Event, ...]]:
    """Make a move, then whatever follows by itself. A refused move raises RuleError and leaves `table` as it was."""
    play = Play(table, dice, place)
    move(play)
    if settle:
        rounds.settle(play)
    return play.table, tuple(play.events)


def tidied(table: Table, dice: Dice) -> Table:
    """The table without whatever waits on a character who has gone, or dropped, elsewhere. It rolls nothing."""
    return apply(table, rounds.drop_what_lapsed, dice, settle=False)[0]
