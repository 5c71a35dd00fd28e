"""Conditions: giving and ending them, and what they do as rounds pass."""

from collections.abc import Callable
from dataclasses import replace

from u13core.combatant import Combatant, Condition
from u13core.events import Afflicted, Hurt, Note
from u13core.moves.play import Play
from u13core.names import fold
from u13core.table import Who


def add(play: Play, bearer_id: int, condition: Condition) -> None:
    """It replaces any other of its name. This round counts for it only if its bearer's turn is still to come."""
    bearer = play.table.get(bearer_id)
    if (condition.rounds or condition.damage) and play.table.encounter and play.table.is_present(bearer_id):
        condition = replace(condition, waits=play.fight.role(bearer_id).acted)
    others = [c for c in bearer.conditions if fold(c.name) != fold(condition.name)]
    play.put(replace(bearer, conditions=(*others, condition))).validate_conditions()
    play.tell(Afflicted(Who.of(bearer), condition))


def remove(play: Play, bearer_id: int, condition: Condition) -> None:
    bearer = play.table.get(bearer_id)
    _change(play, bearer, lambda each: None if each == condition else each)


def end_timed(play: Play, bearer_id: int) -> None:
    _change(play, play.table.get(bearer_id), lambda each: None if each.rounds else each)


def do_harm(play: Play, bearer: Combatant) -> None:
    """Poison and fire, at the end of a round."""
    who, meter = Who.of(bearer), bearer.meter
    for condition in bearer.conditions:
        if (hit := condition.harm) and not meter.out:
            meter = (blow := hit.strike(meter, play.dice)).meter
            play.tell(Hurt(who, hit.kind, blow, ignore_armor=hit.ignore_armor, reason=condition.name))
    if meter.wounds != bearer.wounds:
        play.put(replace(bearer, wounds=meter.wounds))


def suffer_now(play: Play, bearer_id: int, condition: Condition) -> None:
    """Poison and fire outside a fight: all its rounds at once. One with no end does a round's harm, and stays."""
    add(play, bearer_id, condition)
    bearer = play.table.get(bearer_id)
    who, meter = Who.of(bearer), bearer.meter
    for _ in range(condition.rounds or 1):
        if (hit := condition.harm) and not meter.out:
            meter = (blow := hit.strike(meter, play.dice)).meter
            play.tell(Hurt(who, hit.kind, blow, ignore_armor=hit.ignore_armor, reason=condition.name))
    play.put(replace(bearer, wounds=meter.wounds))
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
        if new is None:
            play.note(Note.CONDITION_ENDED, bearer, old.name)
