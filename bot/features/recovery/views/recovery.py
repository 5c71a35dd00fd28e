"""After the fight: the recap, first aid and rest."""

from dataclasses import asdict

from discord import ButtonStyle

from bot.engine.results import Choice
from bot.features.cards.views import narration, prompts
from bot.features.powers.actions.using import ShowPowers
from bot.features.recovery.actions import recovering
from bot.features.recovery.actions.recovering import AskForAid, FirstAid, Rest, RestThirteens
from bot.ui import meters, rolls
from bot.ui.drawing import draw
from bot.ui.message import Button, Color, Embed, Menu, Message, Row, menus
from bot.ui.text import Markup, bold, esc, mention
from bot.ui.words import marked, percent, plain
from u13core import events as ev
from u13core import odds
from u13core.combatant import Combatant, Side, Status
from u13core.errors import Phrase
from u13core.events import Event
from u13core.house_rules import Cards, Pings
from u13core.meter import Look
from u13core.pending import Purpose, Who
from u13core.visibility import View

HEALER_LEVEL = 1
_HEALER = Phrase("healer-level", level=HEALER_LEVEL)


def recap(event: ev.Ended, view: View) -> Embed:
    lines: list[str] = []
    fates: dict[Look | Status, list[Who]] = {}
    for standing in event.standings:
        if standing.side is Side.PARTY and standing.meter:
            done = [marked("tally", deed=deed, times=times) for deed, times in asdict(standing.tally).items() if times]
            notes = [marked("is-out")] if standing.meter.out else []
            if standing.status is not Status.ACTIVE:
                notes.append(marked("status-name", key=standing.status))
            lines += [
                " · ".join([bold(standing.who.name), meters.wounds(standing.meter), *notes]),
                meters.row(standing.meter),
                *([f"*{' · '.join(done)}*"] if done else []),
            ]
        else:
            fates.setdefault(meters.fate(standing.status, out=standing.look is Look.OUT), []).append(standing.who)
    lines += [marked("fates", which_fate=fate, fate=fate, names=names) for fate, names in fates.items()]
    if view.bad_things:
        lines.append(marked("bad-things-left", names=[*dict.fromkeys(thing.who for thing in view.bad_things)]))
    if any(member.untreated for member in _party(view)):
        best = next(iter(recovering.medics(_party(view))), None)
        lines.append(marked("best-medic", medic=best, chance=_chance(best)) if best else marked("no-medic-left"))
    color = {None: Color.PLAIN, Side.PARTY: Color.GOOD, Side.FOES: Color.BAD}[event.victor]
    return Embed(marked("recap", named=bool(event.name), name=event.name, rounds=event.rounds), lines, color)


def buttons(view: View) -> list[Button]:
    """What a party can do for its wounds between fights. The first is the one to press."""
    party = _party(view)
    rest, rest_long = Rest(), Rest(until_healed=True)
    if not any(member.wounds for member in party):
        spent = any(power.used for member in party for power in member.powers)
        offered = [Button.saying("rest-button", rest)] * spent
    elif not recovering.medics(party):  # all have fallen, and one day seldom brings anyone back
        offered = [
            Button.saying("rest-until-healed-button", rest_long, ButtonStyle.success),
            Button.saying("rest-button", rest),
        ]
    elif any(member.untreated for member in party):
        offered = [
            Button.saying("treat-wounds-button", FirstAid(pressed=True), ButtonStyle.success),
            Button.saying("rest-button", rest),
        ]
    else:
        offered = [Button.saying("rest-button", rest), Button.saying("rest-until-healed-button", rest_long)]
    healers = [member for member in party if not member.out and any(power.heal for power in member.powers)]
    if healers and any(member.wounds for member in party):
        offered.append(Button.saying("powers-button", ShowPowers()))
    return [*offered, prompts.bad_things_button()] if view.bad_things else offered


def first_aid_menus(view: View) -> list[Row]:
    """Whom to treat or, with nobody standing to do it, whom the GM's healer treats."""
    party = _party(view)
    untreated = [member for member in party if member.untreated]
    if untreated and not recovering.medics(party):
        visits = [
            Choice(Phrase("healer-choice", patient=member), FirstAid(member.id, healer_level=HEALER_LEVEL), _HEALER)
            for member in untreated
        ]
        return [Menu(plain("healer-menu"), visits)]
    patients = [Choice(member.name, FirstAid(member.id), meters.wounds(member.meter)) for member in untreated]
    return [Menu(plain("patients-menu"), patients)] if patients and len(party) > 1 else []


def treatment(run: list[Event], view: View) -> tuple[list[str], Embed]:
    """One pass of first aid or a day's rest, as far as it got: each roll, each wound, then the meter."""
    first, last, full = run[0], run[-1], view.rules.cards is Cards.FULL
    assert isinstance(first, ev.Checked)
    aid = first.purpose is Purpose.FIRST_AID
    rule = marked("how-it-heals", purpose=first.purpose, edge=rolls.why_edge(first.check.terms, first.purpose))
    lines: list[str] = [rule] if full else []
    told: list[str] = []
    deed = narration.deed(first)
    if not first.who.id:
        deed = marked("healer-treats", level=first.check.terms.level, patient=first.other)
    for event in run:
        if isinstance(event, ev.Checked) and event.wound:
            box = marked("roll-for-a-box", box=meters.wound(event.wound), check=rolls.check_line(event))
            thirteen = next((each for each in view.open_thirteens if each.id == event.thirteen), None)
            lines.append(box if full or event.check.open else rolls.dice(event.check.roll))
            if thirteen:
                lines += prompts.offer(thirteen, view)
                told.append(marked("thirteen-on-a-wound", deed=deed, box=event.wound.box))
        elif isinstance(event, ev.Healed):
            before, after, now = event.before.value, event.after.value if event.after else 0, narration.healed(event)
            dice = None if full else Markup(lines.pop())
            lines.append(
                marked("wound-changes", cards=view.rules.cards, dice=dice, before=before, after=after, now=now)
            )
    title = f"{'🩹' if aid else '⛺'} {narration.deed(first, esc) if first.who.id else deed}"
    color = Color.THIRTEEN if told else Color.GOOD
    if not isinstance(last, ev.MeterChanged):
        return told, Embed(title, lines, color)
    if full:
        lines += [marked("time-spent", paused=bool(told), minutes=last.spent)] * aid
        lines += [marked("wounds-before", wounds=meters.wounds(last.before)), meters.row(last.before)]
        lines.append(marked("wounds-after", paused=bool(told)))
    return told or [narration.line(last)], meters.embed(title, lines, color, last.after, view.rules)


@draw.register
def treatments(result: recovering.Treatments) -> Message:
    lines, choices = {}, []
    for each in result.offered:
        medic, patient, chance = each.medic, each.patient, _chance(each.medic)
        case = "ask" if not each.yours else "self" if medic.id == patient.id else "other"
        request = FirstAid(patient.id, medic.id, result.limit) if each.yours else AskForAid(patient.id, medic.id)
        label = Phrase("treatment-choice", who_treats=case, medic=medic, patient=patient)
        choices.append(Choice(label, request, Phrase("treatment-odds", best=each.best, chance=chance)))
        if patient.id not in lines:
            wounds = len(patient.untreated)
            lines[patient.id] = marked("treatment-line", patient=patient, wounds=wounds, medic=medic, chance=chance)
    content = "\n".join([marked("who-treats-whom"), *list(lines.values())[:8]])
    return Message(content, rows=menus(plain("treatments-menu"), choices), transient=True, once=True)


@draw.register
def aid_wanted(result: recovering.AidWanted) -> Message:
    medic, patient = result.medic, result.patient
    pings = frozenset() if result.view.rules.pings is Pings.NOBODY else result.asked - result.view.absent
    asks = marked("aid-wanted", patient=patient, medic=medic, wounds=len(patient.untreated), chance=_chance(medic))
    button = Button.saying("treat-button", FirstAid(patient.id, medic.id), ButtonStyle.success, patient=patient)
    return Message(" ".join([*map(mention, pings), asks]), rows=[[button]], pings=pings)


@draw.register
def many_rested(result: recovering.ManyRested) -> Message:
    """A line for each, however many dice were rolled. The log has the rest."""
    entry, view = result.acted.entry, result.acted.view
    rested = {event.who.id for event in entry.events if isinstance(event, ev.Checked | ev.MeterChanged)}
    sleepers = [member for member in _party(view) if member.id in rested]
    days = max((event.spent for event in entry.events if isinstance(event, ev.MeterChanged)), default=1)
    lines = [
        f"{marked('wounds-left', who=each, wounds=len(each.wounds))}\n{meters.row(each.meter)}" for each in sleepers
    ]
    told: list[str] = [marked("many-rested", sleepers=len(sleepers), days=days)]
    told += narration.lines(event for event in entry.events if isinstance(event, ev.Noted))[:3]
    asked = {thirteen.who.id for thirteen in view.open_thirteens if thirteen.purpose is Purpose.REST}
    restless = [each for each in sleepers if each.id in asked]
    pings = result.acted.pings
    told += [" ".join([*map(mention, pings), marked("rest-thirteens", who=restless)])] if restless else []
    answer = Button.saying("answer-13-button", RestThirteens(), ButtonStyle.primary)
    rows: list[Row] = [[answer]] if restless else [buttons(view), *first_aid_menus(view)]
    return Message("\n".join(told), [Embed("", lines, Color.GOOD, footer=f"#{entry.number}")], rows, pings=pings)


def _party(view: View) -> list[Combatant]:
    return [figure for figure in view.side(Side.PARTY) if isinstance(figure, Combatant)]


def _chance(medic: Combatant) -> str:
    return percent(odds.check_odds(recovering.edge_of(medic)).outright)
