"""A turn that is no attack."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from u13core.combatant import Combatant, Side, Status
from u13core.errors import RuleError
from u13core.events import OpenEvent
from u13core.ids import UserId
from u13core.moves.play import Play, fighter, require_a_turn, require_in_the_fight
from u13core.pending import Who


class Deed(StrEnum):
    ACT = "act"
    HELP = "help"
    WAIT = "wait"
    FLEE = "flee"


@dataclass(frozen=True)
class TookTurn(OpenEvent):
    """`what` is in the player's own words. Old logs have `needless` help, for a friend who had it already."""

    who: Who
    deed: Deed
    what: str = ""
    friend: Who | None = None
    needless: bool = False
    written_by: UserId | None = None  # if that is not the character's own player
    type: Literal["turn"] = "turn"


def take(
    play: Play, actor_id: int, deed: Deed, what: str = "", friend_id: int = 0, written_by: int | None = None
) -> None:
    """Spend this round's turn. One who flees can still be attacked, and has left when the round ends."""
    actor = ready(play, actor_id)
    play.goes_first(Side.PARTY)
    play.set_acted(actor_id)
    told = TookTurn(Who.of(actor), deed, what, written_by=written_by if what else None)
    if deed is Deed.FLEE:
        play.put_role(actor_id, replace(play.fight.role(actor_id), status=Status.RETREATING))
    elif deed is Deed.HELP:
        friend, role = play.table.get(friend_id), play.fight.role(friend_id)
        if friend_id == actor_id or friend.side is Side.FOES:
            raise RuleError("not-a-friend", actor=actor)
        require_in_the_fight(play.table, friend)
        if role.helped:
            raise RuleError("already-helped", friend=friend)
        play.put_role(friend_id, replace(role, helped=True))
        told = replace(told, friend=Who.of(friend))
    play.tell(told)


def ready(play: Play, actor_id: int) -> Combatant:
    """The one who acts, if their turn is still to come."""
    actor = fighter(play, actor_id)
    if play.fight.role(actor_id).acted:
        raise RuleError("turn-is-spent", actor=actor)
    require_a_turn(actor)
    return actor
