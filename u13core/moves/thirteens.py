"""Plain checks, the answer to a 13, and the naming of the Bad Thing."""

import random
from collections.abc import Sequence
from dataclasses import replace

from u13core.bounds import MAX_CONDITIONS
from u13core.built_in import BuiltInCondition
from u13core.checks import Edge, Terms
from u13core.combatant import UNARMED, Combatant, Side
from u13core.condition import Condition, Scope
from u13core.encounter import Tally
from u13core.errors import RuleError
from u13core.events import Accepted, Checked, Note
from u13core.moves import asking, conditions, effects, fighting, powers, recovering, sheets
from u13core.moves.play import Play
from u13core.names import fold
from u13core.pending import BadThing, Fate, OpenThirteen, Purpose, Who
from u13core.ready_made import CONDITIONS
from u13core.terms import opposed, skill_terms

MAX_BAD_THINGS = 200
MAX_DRAWN = 10

_OFF_BALANCE = Condition(BuiltInCondition.OFF_BALANCE.value, -1, Scope.DEFENSE, 2)
_SHAKEN = Condition(BuiltInCondition.SHAKEN.value, -1, Scope.ALL, 2)
SUGGESTED_CONDITIONS = {
    Purpose.ATTACK: (_OFF_BALANCE, Condition(BuiltInCondition.NUMB_ARM.value, -1, Scope.ATTACK, 2), _SHAKEN),
    Purpose.DEFENSE: (Condition(BuiltInCondition.KNOCKED_DOWN.value, -1, Scope.ATTACK, 2), _OFF_BALANCE, _SHAKEN),
    Purpose.SKILL: (Condition(BuiltInCondition.RATTLED.value, -1),),
    Purpose.FIRST_AID: (Condition(BuiltInCondition.EXHAUSTED.value, -1),),
    Purpose.REST: (Condition(BuiltInCondition.FEVERISH.value, -1),),
}
READY_MADE_CONDITIONS = (*(each for fitting in SUGGESTED_CONDITIONS.values() for each in fitting), *CONDITIONS)
SUGGESTED_TROUBLE = {
    Purpose.ATTACK: ("cut off", "noise"),
    Purpose.DEFENSE: ("cornered", "knocked loose"),
    Purpose.SKILL: ("delay", "noticed", "broken tool"),
    Purpose.FIRST_AID: ("no bandages", "scar"),
    Purpose.REST: ("food low", "camp found"),
}


def check(
    play: Play,
    who: Who,
    skill: str = "",
    difficulty: int = 0,
    *,
    level: int | None = None,
    edge: Edge | None = None,
    dice: Sequence[int] = (),
    secret: bool = False,
    against: Combatant | None = None,
    against_skill: str = "",
) -> None:
    """A plain check. Without a character, or for a skill not on the sheet, the level is 0 unless one is given."""
    play.unblocked(who)
    terms = Terms.of(skill, 0, difficulty, chosen=edge)
    if who.id:
        roller = play.ready(who.id)
        if roller.side is Side.FOES:
            raise RuleError("foes-do-not-check", roller=roller)
        terms = skill_terms(play.table.helped(roller), skill, difficulty, edge)
    if level is not None:
        terms = Terms.of(skill, level, difficulty, terms.steps, chosen=edge)
    if against:
        if against.id and against.id == who.id:
            raise RuleError("opposes-self", roller=against)
        terms = opposed(terms, against, against_skill)
    play.check_real_dice_for(dice, terms, hidden=bool(against and against.hidden))
    other = Who.of(against) if against else None
    rolled = terms.roll(play.dice, dice)
    if against and not against.id:  # one from the bestiary, whose level nothing would keep secret later
        rolled = rolled.veiled()
    play.rolled(Checked(who, Purpose.SKILL, rolled, other), secret=secret)


def answer(play: Play, thirteen: OpenThirteen, *, accept: bool, away: bool = False) -> None:
    """Accept a Bad Thing and make the 13 an ordinary success, or take the failure. Then finish the roll."""
    if all(waiting.id != thirteen.id for waiting in play.table.open_thirteens):
        raise RuleError("thirteen-closed")
    play.close([thirteen.id], Fate.ANSWERED)
    check_ = replace(thirteen.check, accepted=accept)
    roller_id, other_id = thirteen.who.id, thirteen.other or 0
    unseen = thirteen.secret and thirteen.ask is not None
    if not thirteen.secret:
        play.count(roller_id, Tally(thirteens=1))
    # Outside any game (a lone check in a DM, say) there is nobody to keep the Bad Thing for.
    owed = accept and bool(roller_id or play.table.encounter or play.table.party)
    bad_thing = BadThing(play.new_id(), thirteen.who, thirteen.purpose, secret=thirteen.secret) if owed else None
    if bad_thing:
        play.table = replace(play.table, bad_things=(*play.table.bad_things, bad_thing)[-MAX_BAD_THINGS:])

    if thirteen.wounds:
        recovering.resume(play, thirteen, check_)
    else:
        other = Who.of(play.table.get(other_id)) if other_id else None
        play.tell(
            Checked(
                thirteen.who, thirteen.purpose, check_, other, thirteen.weapon, answer=True, away=away, gm_only=unseen
            )
        )
    weapon = thirteen.weapon or UNARMED
    if thirteen.purpose is Purpose.ATTACK:
        fighting.finish_attack(
            play, roller_id, other_id, weapon, check_, thirteen.damage_dice, thirteen.round, late_for=thirteen
        )
    elif thirteen.purpose is Purpose.DEFENSE:
        fighting.finish_defense(play, roller_id, other_id, weapon, check_, thirteen.damage_dice)
    elif weapon.power and accept and not play.table.get(roller_id).out:
        powers.take_effect(play, roller_id, weapon.power, other_id)
    elif thirteen.ask:
        asking.record(play, thirteen.ask, thirteen.who, check_)
    if thirteen.resume and play.table.get(roller_id).standing:
        fighting.defend_all(
            play, roller_id, edge=check_.terms.edge if check_.terms.chosen else None, away=away, follows=True
        )
    if bad_thing:
        play.tell(Accepted(bad_thing, gm_only=unseen))


def name(play: Play, bad_thing: BadThing, text: str, note: Note = Note.NAMED) -> None:
    _settle(play, bad_thing)
    play.note(note, bad_thing.who, text)


def name_loss(play: Play, bad_thing: BadThing, item: sheets.Gear) -> None:
    name(play, bad_thing, item.name, Note.LOST)
    sheets.set_dropped(play, bad_thing.who.id, item, dropped=True)


def name_condition(play: Play, bad_thing: BadThing, condition: Condition) -> None:
    name(play, bad_thing, condition.name)
    conditions.add(play, bad_thing.who.id, condition)
    effects.keep_private(play, bad_thing.who.id, condition)


def owe(play: Play, bad_thing: BadThing) -> None:
    if bad_thing.owed or bad_thing.drawn:
        raise RuleError("already-owed", who=bad_thing.who)
    owed = replace(bad_thing, owed=True, secret=bad_thing.secret or play.private)
    play.table = replace(play.table, bad_things=tuple(owed if b == bad_thing else b for b in play.table.bad_things))
    play.note(Note.OWED, bad_thing.who)


def waive(play: Play, bad_thing: BadThing) -> None:
    _settle(play, bad_thing)
    play.note(Note.WAIVED, bad_thing.who)


def draw(play: Play, bad_thing: BadThing) -> None:
    """Name it with a fitting suggestion, which the GM can still change. This uses none of the table's dice."""
    victim = play.table.by_id.get(bad_thing.who.id)
    held = {fold(condition.name) for condition in victim.conditions} if victim else set()
    fitting = SUGGESTED_CONDITIONS[bad_thing.purpose] if victim and len(held) < MAX_CONDITIONS else ()
    choices: list[Condition | str] = [
        *(c for c in fitting if fold(c.name) not in held),
        *SUGGESTED_TROUBLE[bad_thing.purpose],
    ]
    drawn = random.Random(f"{play.place} {bad_thing.id}").choice(choices)
    if isinstance(drawn, Condition):
        name_condition(play, bad_thing, drawn)
    else:
        name(play, bad_thing, drawn, Note.TROUBLE)
    earlier = [other for other in play.table.drawn if other.who.id != bad_thing.who.id]
    changeable = replace(bad_thing, drawn=drawn if isinstance(drawn, str) else drawn.name)
    play.table = replace(play.table, drawn=(*earlier, changeable)[-MAX_DRAWN:])


def _settle(play: Play, bad_thing: BadThing) -> None:
    """Whatever is named takes the place of what was drawn."""
    play.close([bad_thing.id], Fate.ANSWERED)
    victim = play.table.by_id.get(bad_thing.who.id)
    for condition in victim.conditions if victim else ():
        if condition.name == bad_thing.drawn:
            conditions.remove(play, bad_thing.who.id, condition)
