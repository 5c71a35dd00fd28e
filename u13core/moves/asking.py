"""The GM asks for a check, and each who is asked rolls it once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from u13core.checks import Check, Edge
from u13core.combatant import Combatant, Sheet, Side, Skill
from u13core.errors import RuleError
from u13core.events import Checked, Event, Note
from u13core.moves import fighting
from u13core.moves.play import Play
from u13core.pending import Ask, Asked, Purpose, Who
from u13core.table import Table
from u13core.terms import opposed, skill_terms

MAX_ASKS = 5


@dataclass(frozen=True)
class AskTold(Event):
    """An Ask as it was put or, once it has ended, with its results."""

    ask: Ask
    type: Literal["ask"] = "ask"

    def public(self) -> Event:
        return replace(self, ask=self.ask.shown())


def begin(play: Play, ask: Ask) -> None:
    """The Ask is given its id here."""
    ask.validate()
    if sum(not other.ended for other in play.table.asks) >= MAX_ASKS:
        raise RuleError("too-many-asks", most=MAX_ASKS)
    if not ask.asked:
        raise RuleError("nobody-to-ask")
    for roller in (play.table.get(each.who.id) for each in ask.asked):
        if roller.side is Side.FOES:
            raise RuleError("foes-do-not-check", roller=roller)
        if ask.against and ask.against.id == roller.id:
            raise RuleError("opposes-self", roller=roller)
        if roller.out or not play.table.is_present(roller.id):
            raise RuleError("cannot-be-asked", roller=roller)
    ask, old = (
        replace(ask, id=play.new_id()),
        [other for other in play.table.asks if other.ended and not _waits_for_a_13(play, other)][:-MAX_ASKS],
    )
    play.table = replace(play.table, asks=(*(other for other in play.table.asks if other not in old), ask))
    play.tell(AskTold(ask))


def awaiting(table: Table, roller: Combatant, skill: str = "") -> list[Ask]:
    """The requests that someone has yet to roll: all of them, or those for one skill."""
    pending = [ask for ask in table.asks if any(who.id == roller.id for who in ask.pending)]
    typed = Sheet("", skills=(Skill(skill, 0),))  # a sheet knows that Climbing is Climb
    return [ask for ask in pending if not skill or typed.skill(ask.skill) in typed.skills]


def roll(play: Play, roller_id: int, ask: Ask, edge: Edge | None = None, dice: Sequence[int] = ()) -> None:
    roller, other = play.ready(roller_id), ask.against and play.table.get(ask.against.id)
    terms = skill_terms(play.table.helped(roller), ask.skill, ask.difficulty, edge)
    if other:
        terms = opposed(terms, other, ask.against_skill or ask.skill)
    play.check_real_dice_for(dice, terms, hidden=bool(ask.stranger or (other and other.hidden)))
    check = terms.roll(play.dice, dice)
    check = check.veiled() if ask.stranger else check
    if ask.secret:
        play.note(Note.ROLLED_UNSEEN, roller, ask.skill)
    checked = Checked(
        Who.of(roller), Purpose.SKILL, check, Who(0, ask.stranger) if ask.stranger else ask.against, gm_only=ask.secret
    )
    play.rolled(checked, secret=ask.secret, ask=ask.id)
    record(play, ask.id, checked.who, check)


def record(play: Play, ask_id: int, who: Who, check: Check) -> None:
    """Write in a roll, and again once its 13 is answered. Whoever fails takes the damage at once."""
    for ask in (ask for ask in play.table.asks if ask.id == ask_id):
        result = Asked(who, True, check.roll, None if check.open else check.succeeded)
        _put(play, replace(ask, asked=tuple(result if each.who.id == who.id else each for each in ask.asked)))
        if ask.damage and result.passed is False and not play.table.get(who.id).out:
            fighting.hazard(play, [who.id], ask.damage, reason=ask.skill)


def close(play: Play, ask: Ask) -> None:
    """Let off those who have not rolled. It ends once any open 13 is answered."""
    if not ask.pending:
        raise RuleError("ask-waits-for-a-13")
    _put(play, replace(ask, asked=tuple(replace(each, excused=not each.rolled) for each in ask.asked)))


def drop_those_gone(play: Play) -> None:
    """Nobody is awaited who cannot roll, or whose opponent has gone. Names and secrets are kept up to date.

    One who is at another table keeps their place, and their result if they have one.
    """
    table = play.table
    elsewhere = {each.id for each in table.elsewhere} & table.by_id.keys()
    for ask in table.asks:
        against = Who.of(table.get(ask.against.id)) if ask.against and table.is_present(ask.against.id) else None
        answering = {thirteen.who.id for thirteen in table.open_thirteens if thirteen.ask == ask.id}
        kept = []
        for each in ask.asked:
            if table.is_present(each.who.id) or each.who.id in answering | elsewhere:
                unable = each.who.id in elsewhere or table.get(each.who.id).out or bool(ask.against and not against)
                kept.append(
                    replace(
                        each, who=Who.of(table.get(each.who.id)), excused=each.excused or (unable and not each.rolled)
                    )
                )
        _put(play, replace(ask, asked=tuple(kept), against=against))


def end_finished(play: Play) -> None:
    """A secret one does not wait for its 13s, or the wait would give them away."""
    for ask in play.table.asks:
        if not (ask.ended or ask.pending) and (ask.secret or not _waits_for_a_13(play, ask)):
            _put(play, ended := replace(ask, ended=True))
            play.tell(AskTold(ended))


def _waits_for_a_13(play: Play, ask: Ask) -> bool:
    return any(thirteen.ask == ask.id for thirteen in play.table.open_thirteens)


def _put(play: Play, ask: Ask) -> None:
    if ask not in play.table.asks:
        play.table = replace(play.table, asks=tuple(ask if each.id == ask.id else each for each in play.table.asks))
