"""Whom a table is waiting for, and to do what. Cards, the board, pings and reminders all go by this."""

from dataclasses import dataclass, replace
from enum import StrEnum

from u13core.combatant import Side
from u13core.encounter import Phase
from u13core.pending import Who
from u13core.visibility import Figure, View, who


class Due(StrEnum):
    THIRTEEN = "thirteen"
    DEFENSE = "defense"
    ROLL = "roll"
    TURN = "turn"
    FOES = "foes"
    NAMING = "naming"
    ENDING = "ending"
    JOINING = "joining"
    RETURNING = "returning"
    ADDING = "adding"
    NEXT_ROUND = "next round"


@dataclass(frozen=True, slots=True)
class Wait:
    """`about` is the id of the 13, attack, Ask, Bad Thing or round. `who` is None where no combatant is awaited."""

    due: Due
    about: int
    who: Who | None = None

    @property
    def for_the_gm(self) -> bool:
        return self.who.owner is None if self.who else self.due not in (Due.JOINING, Due.RETURNING)


def waits(view: View) -> list[Wait]:
    """The most pressing first."""
    blocked = {thirteen.who.id for thirteen in view.open_thirteens}
    found = [Wait(Due.THIRTEEN, thirteen.id, thirteen.who) for thirteen in view.open_thirteens]
    found += [Wait(Due.DEFENSE, a.id, who(view.by_id[a.target])) for a in view.attacks if a.target not in blocked]
    if fight := view.encounter:
        found += [Wait(Due.TURN, fight.round_id, who(c)) for c in _to_act(view, Side.PARTY) if c.id not in blocked]
        found = _lent(view, found)
        if view.rules.autopilot and any(wait.who and wait.who.owner for wait in found):
            found = [wait for wait in found if not (wait.due is Due.TURN and wait.for_the_gm)]  # allies follow
        if due := _stalled(view, idle=not found):
            found.append(Wait(due, fight.round_id))
    found += [Wait(Due.ROLL, ask.id, each) for ask in view.asks for each in ask.pending]
    return _lent(view, found) + [Wait(Due.NAMING, thing.id) for thing in view.bad_things if not thing.owed]


def _lent(view: View, found: list[Wait]) -> list[Wait]:
    """It is the borrower who is awaited."""
    if not view.loans:
        return found
    return [
        replace(wait, who=replace(wait.who, owner=view.player_of(wait.who))) if wait.who else wait for wait in found
    ]


def players(view: View, awaited: list[Wait], gms: tuple[int, ...] = ()) -> frozenset[int]:
    """The people behind these, unless they are away. Before anyone has attacked, the GM need not go first."""
    people = {wait.who.owner for wait in awaited if wait.who and wait.who.owner}
    if any(
        (w.for_the_gm and not (w.due is Due.FOES and view.phase is Phase.OPENING and _to_act(view, Side.PARTY)))
        or (w.due in (Due.ROLL, Due.DEFENSE) and w.who and w.who.owner in view.absent)
        for w in awaited
    ):
        people.update(gms)
    return frozenset(people - view.absent)


def foes_may_attack(view: View) -> bool:
    """Whether they have anyone to attack, in turn or out of it."""
    return _stalled(view, idle=False) in (None, Due.FOES)


def all_away(view: View) -> bool:
    """Whether nobody is there to play: on autopilot the foes would fight on alone, round after round.

    While an ally stands, a player who has fallen is enough.
    """
    party = view.side(Side.PARTY)
    standing = [member for member in party if member.standing]
    counted = standing if standing and all(map(view.player_of, standing)) else party
    players = set(filter(None, map(view.player_of, counted)))
    return bool(players) and players <= view.absent


def _stalled(view: View, *, idle: bool) -> Due | None:
    """What the fight needs besides the party's rolls."""
    skipped = {away.user for away in view.away if not away.defend}
    if view.phase is Phase.DECIDED:
        return Due.ENDING
    if not view.side(Side.PARTY):
        return Due.JOINING
    if not (standing := [member for member in view.side(Side.PARTY) if member.standing]):
        return Due.ENDING
    if all(view.player_of(member) in skipped for member in standing):
        return Due.RETURNING
    if view.rules.autopilot and idle and all_away(view):
        return Due.RETURNING
    if not view.contested:
        return Due.ADDING
    if _to_act(view, Side.FOES) and (idle or not view.rules.autopilot):
        return Due.FOES
    return Due.NEXT_ROUND if idle else None


def _to_act(view: View, side: Side) -> list[Figure]:
    due = view.contested and view.phase in (Phase.OPENING, Phase.ATTACK if side is Side.PARTY else Phase.DEFENSE)
    return [figure for figure in view.side(side) if due and figure.id in view.yet_to_attack]
