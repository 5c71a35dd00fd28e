"""The card for an action: a headline in words, a panel for each roll, and buttons for what comes next."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.engine.results import Acted, File, LogEntry, SecretRollNotice, Waiting
from bot.features.cards.actions.explaining import Why
from bot.features.cards.views import full_form, narration, prompts, short_form
from bot.features.dice.actions.rolling import Peek, Reveal, RollAgain
from bot.features.dice.views import notation
from bot.features.recovery.views import recovery
from bot.features.sheets.actions.giving import Lend
from bot.features.sheets.actions.sheets import suit_choices
from bot.features.sheets.views import sheets
from bot.features.table.actions.joining import How, Join
from bot.features.table.actions.table_settings import SetAway
from bot.ui import meters, rolls
from bot.ui.drawing import draw
from bot.ui.message import Button, Color, Embed, Message, Row
from bot.ui.story import story, unspoiled
from bot.ui.text import esc
from bot.ui.words import built_in, marked, plain
from u13core import events as ev
from u13core.combatant import Combatant
from u13core.dice import Roll
from u13core.encounter import DeclaredAttack
from u13core.events import Cause, Event, Lent, Note
from u13core.house_rules import Cards
from u13core.moves.powers import PowerUsed
from u13core.moves.suits import SuitCarried
from u13core.pending import OpenThirteen, Purpose, Who
from u13core.visibility import View

_MOST_SUITS_OFFERED = 3  # each takes a row of buttons


@draw.register
def card(result: Acted) -> list[Message]:
    entry, view = result.entry, result.view
    events = [event for event in entry.events if not (isinstance(event, ev.Declared) and event.id in result.changed)]
    if len({event.who for event in events if isinstance(event, ev.Hurt | ev.MeterChanged)}) > meters.MOST_PICTURES:
        view = replace(view, rules=replace(view.rules, pictures=False))
    told, embeds = [], []
    last = {event.who.id: event for event in events if isinstance(event, ev.Hurt | ev.HiddenHurt)}
    for run in _runs(_once(events)):
        words, embed = _tell(run, view, later=result.later)
        if result.picture and isinstance(said := run[0], ev.Said):
            words, picture = (
                [marked("narration", with_picture=False, text=story(said.text))],
                File("scene.webp", result.picture),
            )
            embed = Embed(
                picture=picture,
                alt=plain("scene-picture", text=unspoiled(said.text)),
                instead=marked("picture-left-out"),
            )
        told += words
        # Of several hazards to one meter, a short card shows it after the last.
        outdated = isinstance(run[0], ev.Hurt | ev.HiddenHurt) and run[0] is not last[run[0].who.id]
        embeds += [embed] if embed and not (outdated and view.rules.cards is Cards.SHORT) else []
    if len(days := [e.spent for e in events if isinstance(e, ev.MeterChanged) and e.cause is Cause.REST]) > 1:
        told.append(marked("days-in-all", days=max(days)))
    embeds += [sheets.embed(sheet, view.rules) for sheet in result.sheets if isinstance(sheet, Combatant)]

    asked = {event.thirteen for event in events if isinstance(event, ev.Checked)}
    declared = {event.id for event in events if isinstance(event, ev.Declared)}
    open_thirteens = [thirteen for thirteen in view.open_thirteens if thirteen.id in asked]
    attacks = [attack for attack in view.attacks if attack.id in declared]
    told += prompts.attack_lines(attacks, view, result.pings)
    if len(events) < len(entry.events):
        told.append(marked("attack-was-changed"))
    # Two 13s on one message could be taken for each other, so more than one get a message each.
    apart = prompts.waiting(Waiting(view, [q.id for q in open_thirteens]), result.pings) if open_thirteens[1:] else []
    pings = result.pings - {user for message in apart for user in message.pings}
    unnamed = pings - {view.player_of(view.by_id[attack.target]) for attack in attacks}
    if result.playable and not entry.secret and ((view.encounter and not _aside(entry)) or unnamed):
        told.append(prompts.next_line(view, unnamed))

    if footer := _footer(result):
        if embeds and view.rules.cards is Cards.FULL:
            embeds[-1] = replace(embeds[-1], footer=footer)
        else:
            told.append(f"-# {esc(footer)}")
    if result.later and meters.key() and any(isinstance(event, ev.Hurt | ev.MeterChanged) for event in events):
        embeds.append(Embed(lines=meters.key()))
    rows = _rows(result, open_thirteens, attacks) if result.playable else []
    key = result.key if declared and not result.private else ""
    message = Message("\n".join(told), embeds, rows, pings=pings, key=key)
    return [message, *apart] if result.playable else [message]


@draw.register
def secret_roll_notice(result: SecretRollNotice) -> Message:
    rows = [[Button.saying("look-button", Peek(result.number, result.at))]]
    return Message(f"{marked('rolls-in-secret', who=result.user_name)}\n-# #{result.number}", rows=rows)


def _once(events: Sequence[Event]) -> list[Event]:
    """A 13 that was answered at once, for a player who is away, is told only with its answer."""
    told: list[Event] = []
    for event in events:
        if isinstance(event, ev.Checked) and event.answer:
            for asked in [e for e in told if isinstance(e, ev.Checked) and e.who == event.who and e.check.open]:
                event = replace(event, follows=asked.follows and asked is told[-1], extra=asked.extra)
                told.remove(asked)
        told.append(event)
    return told


def _runs(events: Sequence[Event]) -> list[list[Event]]:
    """Each event with those that follow it. Notes stay together, since the same one is told once for several."""
    runs: list[list[Event]] = []
    for event in events:
        if runs and (event.follows or type(event) is type(runs[-1][0]) is ev.Noted):
            runs[-1].append(event)
        else:
            runs.append([event])
    return runs


def _tell(run: list[Event], view: View, *, later: bool) -> tuple[list[str], Embed | None]:
    brief = view.rules.cards is Cards.SHORT
    match first := run[0]:
        case ev.Checked(wound=None):
            return short_form.roll(run, view) if brief else full_form.embed(run, view, later=later)
        case ev.Checked():
            return recovery.treatment(run, view)
        case ev.Accepted() if any(thing.id == first.bad_thing.id for thing in view.drawn):
            return [], None
        case ev.Accepted() if brief and (first.bad_thing.who.id or first.bad_thing.purpose is not Purpose.FIRST_AID):
            return [marked("accepts-briefly", who=first.bad_thing.who)], None
        case ev.Hurt() | ev.HiddenHurt(roll=Roll()) if brief:
            return short_form.hazard(first, view)
        case ev.Hurt(blow=blow):
            title = marked("takes-damage", has_reason=bool(first.reason), who=first.who, reason=built_in(first.reason))
            color = Color.BAD if blow.wound else Color.PLAIN
            return [marked("full-stop", clause=rolls.caused(first))], meters.embed(
                title,
                [*rolls.damage_lines(first), *(f"*{why}*" for why in rolls.damage_reasons(first))],
                color,
                blow.meter,
                view.rules,
                blow.wound,
            )
        case ev.MeterChanged(cause=Cause.REGENERATION) if brief:
            return [marked("regenerates-briefly", who=first.who, wounds=meters.wounds(first.after))], None
        case ev.MeterChanged():
            color = Color.PLAIN if first.cause in (Cause.GEAR, Cause.CORRECTION) else Color.GOOD
            return [narration.line(first)], meters.embed(esc(first.who.name), [], color, first.after, view.rules)
        case ev.Declared() if any(attack.id == first.id for attack in view.attacks):
            return [], None
        case ev.Ended():
            return [narration.line(first)], recovery.recap(first, view)
        case ev.Said(typed_by=Who() as typist):
            return [narration.line(first), f"-# {marked('typed-by', name=typist)}"], (
                Embed(esc(first.who.name)).with_portrait(first.portrait, first.who) if first.portrait else None
            )
        case ev.FreeRoll():
            return notation.card_lines(first), None
    return narration.lines(run), None


def _rows(result: Acted, open_thirteens: Sequence[OpenThirteen], attacks: Sequence[DeclaredAttack]) -> list[Row]:
    """First the buttons for what this card itself asks, or else for what the fight needs next."""
    entry, view = result.entry, result.view
    first: list[Button] = []
    rows: list[Row] = []
    for event in entry.events:
        if isinstance(event, ev.FreeRoll):
            first.append(Button.saying("roll-again-button", RollAgain(entry.number, entry.secret, entry.at)))
        elif isinstance(event, ev.AwaySet) and event.away:
            theirs = next((figure.id for figure in view.figures if figure.owner == event.who.owner), 0)
            rows.append([Button.saying("back-button", SetAway(back=True, character=theirs))])
        elif isinstance(event, ev.Noted) and event.note is Note.BEGAN:
            first.append(prompts.join_button())
        elif isinstance(event, ev.Accepted) and (view.gm or not (entry.secret and result.has_gm)):
            things = (*view.bad_things, *view.drawn)
            rows += [prompts.naming_menu(thing, view) for thing in things if thing.id == event.bad_thing.id]
        elif isinstance(event, Lent) and event.to:
            rows.append([Button.saying("take-back-button", Lend(event.who.id))])
        elif isinstance(event, ev.Noted) and event.note in (Note.DIED, Note.RETIRED):
            first += [
                Button.saying("new-character-button", Join(how=How.NEW), ButtonStyle.success),
                prompts.loot_button(),
            ]
    carried = [event for event in entry.events if isinstance(event, SuitCarried)]
    rows += [list(map(Button.of, suit_choices(event))) for event in carried[:_MOST_SUITS_OFFERED]]
    healed = any(isinstance(e, ev.MeterChanged) and e.cause in (Cause.FIRST_AID, Cause.REST) for e in entry.events)
    healed |= any(isinstance(event, PowerUsed) for event in entry.events)
    if any(isinstance(e, ev.Ended) for e in entry.events) or (healed and not (view.encounter or open_thirteens)):
        first += recovery.buttons(view)
        first += [prompts.loot_button()] * any(isinstance(event, ev.Ended) for event in entry.events)
        rows += recovery.first_aid_menus(view)
    if len(open_thirteens) == 1:
        first += prompts.answer_row(open_thirteens[0])
    if attacks:
        first += prompts.defend_row(attacks)
    if entry.secret:
        first.append(Button.saying("reveal-button", Reveal(entry.number, entry.at)))
    elif not (open_thirteens or attacks or _aside(entry)):
        first += [button for button in prompts.next_steps(view) if button not in first]
    if view.rules.cards is Cards.SHORT and any(
        isinstance(e, ev.Checked | ev.Hurt | ev.HiddenHurt) for e in entry.events
    ):
        first.append(Button.saying("why-button", Why(entry.number, entry.at)))
    if view.figures and not (view.encounter or result.private or open_thirteens) and len(rows) < 3:
        rows.append(prompts.between_fights())
    return [first[:5], first[5:], *rows]


def _aside(entry: LogEntry) -> bool:
    """A free roll or a narration, which is no step of the fight."""
    return any(
        isinstance(e, ev.FreeRoll) or (isinstance(e, ev.Said) and (e.narrated or e.typed_by)) for e in entry.events
    )


def _footer(result: Acted) -> str:
    entry = result.entry
    parts = [f"#{entry.number}"] if result.view.rules.cards is Cards.FULL else []
    if others := acted_for(entry):
        parts.append(plain("entry-by", for_others=True, by=entry.user_name, others=others))
    if entry.secret:
        parts.append(plain("secret-mark", has_gm=result.has_gm))
    elif result.private and not (result.later or result.playable) and any(event.public() for event in entry.events):
        parts.append(plain("full-copy"))
    if result.revealed_by:
        parts.append(plain("revealed-by", name=result.revealed_by))
    return " · ".join([*parts, *[plain("undone-mark")] * entry.undone])


def acted_for(entry: LogEntry) -> list[str]:
    """The other players' characters that the entry's author rolled or answered for."""
    rolled = (event for event in entry.events if isinstance(event, ev.Checked) and not event.away)
    return list(dict.fromkeys(event.who.name for event in rolled if event.who.owner not in (None, entry.user)))
