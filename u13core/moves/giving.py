"""A character who passes to another player, for good or on loan, or whose story ends."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from u13core.bounds import MAX_COMBATANTS
from u13core.combatant import Retirement, Side
from u13core.errors import RuleError, within
from u13core.events import Lent, Note, OpenEvent
from u13core.moves import seating, sheets
from u13core.moves.play import Play, living
from u13core.pending import Fate, Loan, Who


class Stage(StrEnum):
    OFFERED = "offered"
    ACCEPTED = "accepted"
    CALLED_OFF = "called off"


@dataclass(frozen=True)
class Giving(OpenEvent):
    """`to` is a player, who may be nameless. An offer is `answered` once, so that it cannot be taken up again."""

    stage: Stage
    who: Who
    to: Who
    answered: bool = False
    type: Literal["giving"] = "giving"


def offer(play: Play, character_id: int, to: Who) -> None:
    play.tell(Giving(Stage.OFFERED, Who.of(play.table.get(character_id)), to))


def accept(play: Play, character_id: int, player: Who) -> None:
    """Whatever awaits the character now awaits the new player."""
    who = Who.of(play.put(replace(play.table.get(character_id), owner=player.owner)))
    play.table = sheets.known_as(play.table.without_loans_of(character_id), who)
    play.tell(Giving(Stage.ACCEPTED, who, player))


def lend(play: Play, combatant_id: int, to: Who | None) -> None:
    """None takes them back."""
    lent = living(play.table.get(combatant_id))
    if lent.side is Side.FOES:
        raise RuleError("foes-are-not-lent", foe=lent)
    others = play.table.without_loans_of(combatant_id).loans
    loans = (*others, Loan(combatant_id, to.owner)) if to and to.owner else others
    if set(loans) == set(play.table.loans):
        raise RuleError("loan-unchanged", lent=bool(to), who=lent)
    within("loans", len(loans), 0, MAX_COMBATANTS)
    play.table = replace(play.table, loans=loans)
    play.tell(Lent(Who.of(lent), to))


def retire(play: Play, combatant_id: int, how: Retirement | None) -> None:
    """They leave the table with their sheet, and the GM may offer what they carried as loot. None brings them back."""
    table = play.table
    before = next((ally for ally in table.reserve if ally.id == combatant_id), None) or table.get(combatant_id)
    if before.side is Side.FOES:
        raise RuleError("foes-do-not-retire", foe=before)
    if before.retirement is how:
        raise RuleError("retirement-unchanged", how=how, who=before)
    after = replace(before, retirement=how)
    reserve = tuple(after if ally.id == combatant_id else ally for ally in table.reserve)
    play.table = replace(table.without_loans_of(combatant_id), reserve=reserve)
    play.put(after)
    play.note({Retirement.DEAD: Note.DIED, Retirement.RETIRED: Note.RETIRED, None: Note.RETURNED}[how], after)
    if how and play.table.is_present(combatant_id):
        if how is Retirement.DEAD and table.encounter:
            play.fight = replace(play.fight, deaths=play.fight.deaths + 1)
        play.close([thing.id for thing in table.bad_things if thing.who.id == combatant_id], Fate.GONE)
        play.close([thirteen.id for thirteen in table.open_thirteens if thirteen.who.id == combatant_id], Fate.GONE)
        seating.leave(play, combatant_id)
        play.events.pop()  # that they leave goes without saying
