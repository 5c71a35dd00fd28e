"""Conditions: giving and ending them, and what they do as rounds pass."""

from collections.abc import Callable
from dataclasses import replace

from u13core.combatant import Combatant
from u13core.condition import Condition
from u13core.effect import Effect
from u13core.events import Afflicted, Note
from u13core.moves import effects
from u13core.moves.play import Play
from u13core.pending import Who


def add(play: Play, bearer_id: int, condition: Condition) -> None:
    """It replaces any other of its name."""
    effects.afflict(play, bearer_id, condition)


def remove(play: Play, bearer_id: int, condition: Condition) -> None:
    bearer = play.table.get(bearer_id)
    _change(play, bearer, lambda each: None if each == condition else each)


def end_timed(play: Play, bearer_id: int) -> None:
    _change(play, play.table.get(bearer_id), lambda each: None if each.rounds else each)


def do_harm(play: Play, bearer: Combatant) -> None:
    """Poison and fire, at the end of a round."""
    for condition in bearer.conditions:
        _harm(play, bearer.id, condition)


def _harm(play: Play, bearer_id: int, condition: Condition) -> None:
    if condition.harm and not play.table.get(bearer_id).out:
        effects.resolve(play, bearer_id, Effect(condition.harm), reason=condition.public_name)


def suffer_now(play: Play, bearer_id: int, condition: Condition) -> None:
    """Poison and fire outside a fight: all its rounds at once. One with no end does a round's harm, and stays."""
    add(play, bearer_id, condition)
    for _ in range(condition.rounds or 1):
        _harm(play, bearer_id, condition)
    if condition.rounds:
        remove(play, bearer_id, condition)


def count_down(play: Play, bearer: Combatant) -> None:
    _change(play, bearer, Condition.after_round)


def release(play: Play, bearer: Combatant) -> None:
    """What is left outlasts this fight, and the bearer's next one takes it up."""
    _change(play, bearer, lambda each: replace(each, waits=False))


def _change(play: Play, bearer: Combatant, change: Callable[[Condition], Condition | None]) -> None:
    changed = [change(condition) for condition in bearer.conditions]
    if changed != list(bearer.conditions):
        play.put(replace(bearer, conditions=tuple(filter(None, changed))))
    for old, new in zip(bearer.conditions, changed, strict=True):
        if new is None and old.secret:
            play.tell(Afflicted(Who.of(bearer), old, ended=True))
        elif new is None:
            play.note(Note.CONDITION_ENDED, bearer, old.name)


def reveal(play: Play, bearer_id: int, condition: Condition) -> None:
    known = replace(condition, secret=False)
    play.tell(Afflicted(Who.of(play.put(play.table.get(bearer_id).given(known))), known))
