"""The one way in which damage, healing and conditions reach a combatant."""

from collections.abc import Sequence
from dataclasses import replace

from u13core.bounds import MAX_CONDITIONS
from u13core.combatant import Combatant, Weapon
from u13core.condition import Condition
from u13core.effect import Effect
from u13core.encounter import Tally
from u13core.events import Afflicted, Cause, Hurt, MeterChanged
from u13core.moves.play import Play
from u13core.pending import Who


def resolve(
    play: Play,
    target_id: int,
    effect: Effect,
    *,
    by: Combatant | None = None,
    weapon: Weapon | None = None,
    reason: str = "",
    damage_dice: Sequence[int] = (),
    amount: int | None = None,
    favored: bool = False,
    follows: bool = False,
) -> None:
    """`amount` names the box with no roll at all. With `follows`, it is told as part of the check before it."""
    before = target = play.table.get(target_id)
    if hit := effect.hit:
        meter = target.meter
        blow = hit.strike(meter, play.dice, damage_dice) if amount is None else hit.land(meter, (amount,))
        target = play.put(replace(target, wounds=blow.meter.wounds))
        if by:
            play.count(by.id, Tally(hits=1, felled=int(target.out)))
        attacker = Who.of(by) if by else None
        hurt = Hurt(Who.of(target), hit.kind, blow, attacker, weapon, hit.critical, hit.ignore_armor, amount)
        play.tell(replace(hurt, reason=reason, favored=favored and bool(blow.wound), follows=follows))

    if effect.heal and target.wounds:
        target = play.put(replace(target, wounds=target.meter.healed_by(effect.heal).wounds))
        play.tell(MeterChanged(Who.of(target), Cause.HEALING, before.meter, target.meter, effect.heal))

    # The dice have been rolled, so a sheet that is full of conditions is no reason to refuse.
    if (
        (condition := effect.condition)
        and effect.takes_hold(wounded=target.wounds != before.wounds, out=target.out)
        and len(target.given(condition).conditions) <= MAX_CONDITIONS
    ):
        afflict(play, target_id, condition, follows=follows)
        keep_private(play, target_id, condition)


def keep_private(play: Play, bearer_id: int, condition: Condition) -> None:
    """A private table is told of a character's lasting condition, and then it is a secret."""
    bearer = play.table.get(bearer_id)
    if play.private and bearer.owner and condition.rounds is None:
        held = (replace(each, secret=True) if each.name == condition.name else each for each in bearer.conditions)
        play.put(replace(bearer, conditions=tuple(held)))


def afflict(play: Play, bearer_id: int, condition: Condition, *, follows: bool = False) -> None:
    bearer = play.table.get(bearer_id)
    if play.table.encounter and play.table.is_present(bearer_id):
        condition = condition.given(turn_is_over=play.fight.role(bearer_id).acted or bearer.loses_turn)
    play.put(bearer.given(condition)).validate_conditions()
    play.tell(Afflicted(Who.of(bearer), condition, follows=follows))
