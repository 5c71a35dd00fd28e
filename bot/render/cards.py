"""The card for an action: a headline in words, a panel for each roll, and buttons for what comes next."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.actions.rolling import Peek, Reveal, RollAgain
from bot.game.actions.table import SetAway
from bot.game.results import Acted, LogEntry, SecretRollNotice, Waiting
from bot.render import checks, meters, narration, notation, prompts, recovery, rolls, sheets
from bot.render.drawing import draw
from bot.render.message import Button, Color, Message, Panel, Row
from bot.render.text import bold, clip, count, esc, listed, mention
from u13core import events as ev
from u13core.encounter import Phase
from u13core.events import Cause, Event, Note
from u13core.visibility import View


@draw.register
def card(result: Acted) -> list[Message]:
    entry, view = result.entry, result.view
    events = entry.events
    if len({event.who for event in events if isinstance(event, ev.Hurt | ev.MeterChanged)}) > meters.MOST_PICTURES:
        view = replace(view, rules=replace(view.rules, pictures=False))
    told, panels = [], []
    for run in _runs(events):
        words, panel = _tell(run, view)
        told += words
        panels += [panel] if panel else []
    if len(days := [e.spent for e in events if isinstance(e, ev.MeterChanged) and e.cause is Cause.REST]) > 1:
        told.append(f"**{count(max(days), 'day')}** in all.")
    panels += [sheets.panel(sheet, view.rules) for sheet in result.sheets]

    asked = {event.question for event in events if isinstance(event, ev.Checked)}
    declared = {event.id for event in events if isinstance(event, ev.Declared)}
    questions = [question for question in view.questions if question.id in asked]
    attacks = [attack for attack in view.attacks if attack.id in declared]
    awaited = [*(q.who for q in questions if q.who.owner != entry.user), *(view.by_id[a.target] for a in attacks)]
    pings = frozenset() if result.private else prompts.players(awaited, view)
    told += prompts.attack_lines(attacks, view, pings)
    rows: list[Row] = []
    if len(questions) == 1:  # two on one message could be taken for each other, so more get a message each
        rows.append(prompts.answer_row(questions[0]))
        told += [f"{mention(user)} The choice is yours." for user in pings if user == questions[0].who.owner]
    rows += [prompts.defend_row(attacks)] if attacks else []
    accepted = {event.bad_thing.id for event in events if isinstance(event, ev.Accepted)}
    rows += [prompts.naming_menu(thing, view) for thing in view.bad_things if thing.id in accepted]
    rows += _own_rows(result, calm=not (questions or attacks))

    footer = _footer(result)
    if panels:
        panels[-1] = replace(panels[-1], footer=footer)
    else:
        told.append(f"-# {esc(footer)}")
    if not result.playable:
        rows = []
    message = Message("\n".join(told), panels, rows, pings=pings, private=result.private)
    return [
        message,
        *(prompts.waiting(Waiting(view, questions, private=result.private), pings) if questions[1:] else ()),
    ]


@draw.register
def secret_roll_notice(result: SecretRollNotice) -> Message:
    rows = [[Button("GM: look", Peek(result.number, result.at))]]
    return Message(f"🤫 {bold(result.user_name)} rolls in secret.\n-# #{result.number}", rows=rows)


def _runs(events: Sequence[Event]) -> list[list[Event]]:
    """Each event with those that follow it. Notes stay together, since the same one is told once for several."""
    runs: list[list[Event]] = []
    for event in events:
        if runs and (event.follows or type(event) is type(runs[-1][0]) is ev.Noted):
            runs[-1].append(event)
        else:
            runs.append([event])
    return runs


def _tell(run: list[Event], view: View) -> tuple[list[str], Panel | None]:
    match first := run[0]:
        case ev.Checked(wound=None):
            return checks.panel(run, view)
        case ev.Checked():
            return recovery.treatment(run, view)
        case ev.Hurt(blow=blow):
            title = f"{esc(first.who.name)} takes damage{first.reason and f': {esc(first.reason)}'}"
            color = Color.BAD if blow.wound else Color.PLAIN
            return [rolls.harm(first)], meters.panel(
                title,
                [*rolls.damage_lines(first), *(f"*{why}*" for why in rolls.damage_reasons(first))],
                color,
                blow.meter,
                view.rules,
                blow.wound,
            )
        case ev.MeterChanged():
            color = Color.PLAIN if first.cause in (Cause.GEAR, Cause.CORRECTION) else Color.GOOD
            return [narration.line(first)], meters.panel(esc(first.who.name), [], color, first.after, view.rules)
        case ev.Declared() if any(attack.id == first.id for attack in view.attacks):
            return [], None
        case ev.Ended():
            return [narration.line(first)], recovery.recap(first, view)
        case ev.FreeRoll(rolled=rolled):
            comment = f": {esc(first.comment)}" if first.comment else ""
            repeats = f" {len(rolled.lines)} times" if len(rolled.lines) > 1 else ""
            heading = clip(f"🎲 {bold(first.who.name)} rolls{repeats}{comment}", 600)
            return [heading, *notation.roll_lines(rolled, 1200)], None
    return narration.lines(run), None


def _own_rows(result: Acted, *, calm: bool) -> list[Row]:
    """The buttons that belong to this kind of card. A `calm` one has nothing of its own waiting for an answer."""
    entry, view = result.entry, result.view
    rows: list[Row] = [[Button("Reveal", Reveal(entry.number, entry.at))]] if entry.secret else []
    notes = {event.note for event in entry.events if isinstance(event, ev.Noted)}
    for event in entry.events:
        if isinstance(event, ev.FreeRoll):
            return [[Button("Roll again", RollAgain(entry.number, entry.secret, entry.at))], *rows]
        if isinstance(event, ev.Ended):
            return recovery.recap_rows(view)
        if isinstance(event, ev.AwaySet) and event.away:
            theirs = next((figure.id for figure in view.figures if figure.owner == event.who.owner), 0)
            rows.append([Button("I'm back", SetAway(back=True, character=theirs))])
    if Note.BEGAN in notes:
        rows.append([prompts.JOIN])
    moving = notes & _MOVING_NOTES or view.phase is Phase.DECIDED or any(map(_moves_the_fight, entry.events))
    if calm and moving and not entry.secret:
        rows.append(prompts.next_steps(view))
    return rows


_MOVING_NOTES = {
    Note.JOINED,
    Note.FOE_ARRIVED,
    Note.EXTRA_ATTACK,
    Note.HELD,
    Note.UNOPPOSED,
    Note.IMPORTED,
    Note.STATUS,
    Note.REMOVED,
}


def _moves_the_fight(event: Event) -> bool:
    return isinstance(event, ev.RoundBegan) or (isinstance(event, ev.Checked) and event.purpose.in_combat)


def _footer(result: Acted) -> str:
    entry = result.entry
    parts = [f"#{entry.number}"]
    if others := acted_for(entry):
        parts.append(f"{entry.user_name} for {listed(others, 3)}")
    if entry.secret:
        parts.append(
            "secret: only the roller and the GM can see this" if result.gm else "secret: only you can see this"
        )
    elif result.private:
        parts.append("your full copy: the table gets one without secrets")
    if result.revealed_by:
        parts.append(f"revealed by {result.revealed_by}")
    return " · ".join(parts)


def acted_for(entry: LogEntry) -> list[str]:
    """The other players' characters that the entry's author rolled or answered for."""
    rolled = (event for event in entry.events if isinstance(event, ev.Checked) and not event.away)
    return list(dict.fromkeys(event.who.name for event in rolled if event.who.owner not in (None, entry.user)))
