"""Each event as one line: for headlines, small happenings, the log and the transcript."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from itertools import groupby

from bot.ui import meters, rolls
from bot.ui.drawing import line as line
from bot.ui.story import story
from bot.ui.text import Markup, bold, noted
from bot.ui.voice import words_only
from bot.ui.words import built_in, has_variant, marked, plain
from u13core import events as ev
from u13core.combatant import Status
from u13core.errors import Phrase
from u13core.events import Cause, Event, Note
from u13core.house_rules import HouseRules
from u13core.pending import Purpose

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
    case = f"{'favoring' if event.favoring else 'plain'}{', away' * event.away}"
    return marked("checked", manner=case, deed=deed(event), spot=event.favoring, check=rolls.check_line(event))


@line.register
def _hurt(event: ev.Hurt) -> str:
    dice = event.roll and rolls.dice(event.roll)
    case = "dice" if dice else event.amount
    amount = marked("damage-dealt", source=case, kind=event.kind, dice=dice, amount=event.amount)
    return _damage(event, amount) + (f" ({marked('favored-mark')})" if words_only() else " ⭐") * event.favored


@line.register
def _seemed(event: ev.HiddenHurt) -> str:
    return _damage(event, rolls.dice(event.roll)) if event.roll else marked("full-stop", clause=rolls.caused(event))


def _damage(event: ev.Hurt | ev.HiddenHurt, amount: Markup) -> str:
    return marked(
        "hurt", has_reason=bool(event.reason), reason=built_in(event.reason), amount=amount, fate=rolls.harm(event)
    )


@line.register
def _healed(event: ev.Healed) -> str:
    return marked("healed", box=meters.wound(event.before), after=healed(event))


@line.register
def _meter_changed(event: ev.MeterChanged) -> str:
    old, new = event.before, event.after
    if event.cause is Cause.GEAR:
        return marked("armor-changed", who=event.who, before=old.armor_value, after=new.armor_value)
    case: str = event.cause
    if event.unfinished and event.cause in (Cause.FIRST_AID, Cause.REST):
        case = f"{event.cause} so far"
    elif event.cause is Cause.REST and old == new:
        case = "rest in vain"
    told = marked(
        "meter-changed",
        cause=case,
        who=event.who,
        spent=event.spent,
        before=meters.wounds(old),
        after=meters.wounds(new),
    )
    return told if old.out == new.out else f"{told} {marked('out-or-back', out=new.out)}"


@line.register
def _declared(event: ev.Declared) -> str:
    return marked("declared", weapon_known=bool(event.weapon), who=event.who, target=event.target, weapon=event.weapon)


@line.register
def _round_began(event: ev.RoundBegan) -> str:
    return marked("round-began", round=event.round, dropped=event.dropped)


@line.register
def _accepted(event: ev.Accepted) -> str:
    if event.bad_thing.purpose is Purpose.FIRST_AID and not event.bad_thing.who.id:
        return marked("healer-accepts")
    return marked("bad-thing-accepted", who=event.bad_thing.who)


@line.register
def _afflicted(event: ev.Afflicted) -> str:
    if event.ended:
        return marked(
            "in-secret", line=Markup(_note([ev.Noted(Note.CONDITION_ENDED, event.who, event.condition.name)]))
        )
    return marked("afflicted", who=event.who, condition=meters.condition(event.condition))


@line.register
def _noted(event: ev.Noted) -> str:
    return _note([event])


@line.register
def _sheet_changed(event: ev.SheetChanged) -> str:
    if bool(event.before) != bool(event.after):
        return marked("made-or-unmade-elsewhere", exists=bool(event.after), who=event.who)
    changes = meters.differences(event.before, event.after) if event.before and event.after else []
    return _note([ev.Noted(event.note, event.who, "; ".join(changes))])


@line.register
def _ended(event: ev.Ended) -> str:
    ends = marked("encounter-ended", named=bool(event.name), name=event.name, round=event.rounds)
    return f"{ends} {marked('victor', side=event.victor)}" if event.victor else ends


@line.register
def _away_set(event: ev.AwaySet) -> str:
    who = Phrase("player-of", character=event.who) if event.who.id else event.who
    if not event.away:
        return marked("back", who=who)
    return marked(
        "away", mode_and_accepting=f"{'defend' if event.away.defend else 'skip'} {event.away.accept}", who=who
    )


@line.register
def _rules_set(event: ev.RulesSet) -> str:
    return marked("rules-set", settings=settings(event.rules, event.changed))


@line.register
def _gm_changed(event: ev.GmChanged) -> str:
    return marked("gm-changed", how=event.how, who=event.who)


@line.register
def _revisited(event: ev.Revisited) -> str:
    return marked("revisited", verb=event.verb, entry=event.entry)


def deed(event: ev.Checked, name: Callable[[str], Markup] = bold) -> Markup:
    """Who did what."""
    case, other, skill = event.purpose.value, name(opponent(event)), event.check.terms.skill
    if event.purpose is Purpose.FIRST_AID:
        case = "healer" if not event.who.id else "own wounds" if event.other == event.who else case
    elif event.purpose is Purpose.SKILL:
        case = f"{case if skill else 'plain'}{', opposed' * bool(event.other and not event.weapon)}"
    return marked("deed", deed=case, who=name(event.who.name), other=_with_weapon(other, event), skill=built_in(skill))


def opponent(event: ev.Checked) -> str:
    """An attack on nobody in particular is a power at every foe."""
    return event.other.name if event.other else plain("every-foe")


def attacker(event: ev.Checked) -> str:
    """Whom a defense is against."""
    return _with_weapon(event.other.name if event.other else "", event)


def _with_weapon(name: str, event: ev.Checked) -> Markup:
    return noted(name, [event.weapon.name] if event.weapon else [])


def healed(event: ev.Healed) -> Markup:
    case = "gone" if event.after is None else "same" if event.after.value == event.before.value else "lower"
    return marked("wound-after-healing", result=case, box=event.after and meters.wound(event.after))


def settings(rules: HouseRules, only: Sequence[str] = ()) -> list[str]:
    cases = ((f"{name} {value}", name, value) for name, value in asdict(rules).items() if name in only or not only)
    return [
        plain("setting", setting_and_value=c if has_variant("setting", c) else name, value=value)
        for c, name, value in cases
    ]


def _note(notes: Sequence[ev.Noted]) -> str:
    note, detail = notes[0].note, notes[0].detail.rstrip(".")
    who = [each.who for each in notes if each.who]
    if note is Note.LAPSED:
        return marked("lapsed", reason=detail, who=who, why=detail)
    if note is Note.CHANGED_SIDES:
        return marked("changed-sides", side=detail, who=who)
    words = _detail(note, detail)
    if not detail and has_variant("bare-note", note):
        return marked("bare-note", note=note if who or note is not Note.IMPORTED else "table imported", who=who)
    return marked("note", note=note, who=who, detail=words)


def _detail(note: Note, detail: str) -> object:
    """A note's detail is a key, the name of something or a user's own words."""
    if note is Note.TROUBLE and has_variant("trouble", detail):
        return Phrase("trouble", trouble=detail)
    if note is Note.STATUS and has_variant("status-name", detail):
        return Status(detail)
    if note in (Note.NAMED, Note.CONDITION_ENDED, Note.ROLLED_UNSEEN):
        return story(built_in(detail)) if note is Note.NAMED else built_in(detail)
    return detail
