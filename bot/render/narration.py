"""Each event as one line: for headlines, small happenings, the log and the transcript."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from itertools import groupby

from bot.render import meters, rolls
from bot.render.drawing import line as line
from bot.render.text import bold, esc
from bot.render.words import SENTENCES, marked, say
from u13core import events as ev
from u13core.combatant import Side
from u13core.errors import Phrase
from u13core.events import Cause, Event, Note
from u13core.table import HouseRules, Purpose

_GROUPED = (Note.FOE_ARRIVED, Note.ALLY_ARRIVED, Note.REMOVED, Note.STATUS, Note.CONDITION_ENDED, Note.UNOPPOSED)


def lines(events: Iterable[Event]) -> list[str]:
    """The same thing happening to several in a row is told once."""
    told: list[str] = []
    for grouped, run in groupby(
        events, lambda e: isinstance(e, ev.Noted) and e.note in _GROUPED and (e.note, e.detail)
    ):
        together = list(run)
        told += [_note([e for e in together if isinstance(e, ev.Noted)])] if grouped else map(line, together)
    return told


@line.register
def _checked(event: ev.Checked) -> str:
    favoring = f", favoring {esc(event.favoring)}" if event.favoring else ""
    return f"{deed(event)}{favoring}: {rolls.check_line(event)}{' (player away)' if event.away else ''}"


@line.register
def _hurt(event: ev.Hurt) -> str:
    amount = f"{event.kind} {rolls.dice(event.blow.roll)}" if event.blow.roll else event.amount or "none rolled"
    return f"Damage{_reason(event.reason)}: {amount}. {rolls.harm(event)}{' ⭐' * event.favored}"


@line.register
def _seemed(event: ev.Seemed) -> str:
    return f"{f'Damage{_reason(event.reason)}: {rolls.dice(event.roll)}. ' if event.roll else ''}{rolls.harm(event)}"


@line.register
def _healed(event: ev.Healed) -> str:
    return f"Box {meters.wound(event.before)} → {healed(event)}."


@line.register
def _meter_changed(event: ev.MeterChanged) -> str:
    old, new = event.before, event.after
    if event.cause is Cause.GEAR:
        return marked("armor changed", who=event.who, before=old.armor_value, after=new.armor_value)
    case = "rest in vain" if event.cause is Cause.REST and old == new else event.cause
    told = marked(
        "meter changed",
        case=case,
        who=event.who,
        spent=event.spent,
        before=meters.wounds(old),
        after=meters.wounds(new),
    )
    return told + {(True, False): " Back in action!", (False, True): " Out of action."}.get((old.out, new.out), "")


@line.register
def _declared(event: ev.Declared) -> str:
    return marked("declared", case=bool(event.weapon), who=event.who, target=event.target, weapon=event.weapon)


@line.register
def _round_began(event: ev.RoundBegan) -> str:
    return marked("round began", case=event.dropped, round=event.round, dropped=event.dropped)


@line.register
def _accepted(event: ev.Accepted) -> str:
    if event.bad_thing.purpose is Purpose.FIRST_AID and not event.bad_thing.who.id:
        return marked("healer accepts")
    return marked("bad thing accepted", who=event.bad_thing.who)


@line.register
def _afflicted(event: ev.Afflicted) -> str:
    return f"{bold(event.who.name)} has a condition: {meters.condition(event.condition)}."


@line.register
def _noted(event: ev.Noted) -> str:
    return _note([event])


@line.register
def _sheet_changed(event: ev.SheetChanged) -> str:
    if bool(event.before) != bool(event.after):
        return marked("made or unmade elsewhere", case=bool(event.after), who=event.who)
    changes = meters.differences(event.before, event.after) if event.before and event.after else []
    return _note([ev.Noted(event.note, event.who, "; ".join(changes))])


@line.register
def _ended(event: ev.Ended) -> str:
    ends = marked("encounter ended", case=bool(event.name), name=event.name, round=event.rounds)
    return ends + {None: "", Side.PARTY: " The party wins.", Side.FOES: " The foes win."}[event.victor]


@line.register
def _away_set(event: ev.AwaySet) -> str:
    who = Phrase("player of", character=event.who) if event.who.id else event.who
    if not event.away:
        return marked("back", who=who)
    return marked("away", case=f"{'defend' if event.away.defend else 'skip'} {event.away.accept}", who=who)


@line.register
def _rules_set(event: ev.RulesSet) -> str:
    return f"Table settings: {'; '.join(settings(event.rules))}."


@line.register
def _gm_changed(event: ev.GmChanged) -> str:
    return marked("gm changed", case=event.how, who=event.who)


@line.register
def _revisited(event: ev.Revisited) -> str:
    return marked("revisited", case=event.verb, entry=event.entry)


def deed(event: ev.Checked, name: Callable[[str], str] = bold) -> str:
    """Who did what."""
    who, other = name(event.who.name), name(event.other.name) if event.other else ""
    weapon = esc(event.weapon.name) if event.weapon else ""
    match event.purpose:
        case Purpose.ATTACK:
            return f"{who} attacks {other}{weapon and f' ({weapon})'}"
        case Purpose.DEFENSE:
            return f"{who} defends against {other}{weapon and f' ({weapon})'}"
        case Purpose.FIRST_AID if not event.who.id:
            return f"A healer treats {other}"
        case Purpose.FIRST_AID:
            return f"{who} treats {'their own wounds' if event.other == event.who else other}"
        case Purpose.REST:
            return f"{who} rests"
        case Purpose.SKILL:
            check = f"{who} checks {esc(skill)}" if (skill := event.check.terms.skill) else f"{who} makes a check"
            return f"{check} against {other}" if other else check


def attacker(event: ev.Checked) -> str:
    """Whom a defense is against."""
    return esc(event.other.name if event.other else "") + (f" ({esc(event.weapon.name)})" if event.weapon else "")


def healed(event: ev.Healed) -> str:
    if event.after is None:
        return "healed"
    return "unchanged" if event.after.value == event.before.value else f"box {meters.wound(event.after)}"


def settings(rules: HouseRules) -> list[str]:
    cases = ((f"{name} {value}", name, value) for name, value in asdict(rules).items())
    return [
        say(Phrase("setting", case=c if c in SENTENCES["setting"] else name, value=value)) for c, name, value in cases
    ]


def _note(notes: Sequence[ev.Noted]) -> str:
    note, detail = notes[0].note, notes[0].detail.rstrip(".")
    who = [each.who for each in notes if each.who]
    if note is Note.LAPSED:
        return marked("lapsed", case=detail, who=who, why=detail)
    words = Phrase("trouble", case=detail) if note is Note.TROUBLE else detail
    if not detail and note in SENTENCES["bare note"]:
        return marked("bare note", case=note if who or note is not Note.IMPORTED else "table imported", who=who)
    return marked("note", case=note, who=who, detail=words)


def _reason(text: str) -> str:
    return f" ({esc(text)})" if text else ""
