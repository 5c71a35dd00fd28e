"""The catch-up: rounds of play summed up on one screen of a phone."""

from collections.abc import Sequence

from bot.game.actions.catching_up import CaughtUp
from bot.game.actions.history import ShowLog
from bot.render import meters, narration, prompts
from bot.render.drawing import draw
from bot.render.message import Button, Color, Message, Panel
from bot.render.text import bold, clip
from bot.render.words import marked
from u13core import awaiting
from u13core import events as ev
from u13core.combatant import Combatant, Side
from u13core.events import Event, Note
from u13core.table import Purpose
from u13core.visibility import Figure

_NEWS = (Note.BEGAN, Note.FOE_ARRIVED, Note.ALLY_ARRIVED, Note.JOINED, Note.LEFT, Note.FLED)
_CHANGES = (ev.Hurt, ev.MeterChanged, ev.Afflicted, ev.SheetChanged)
_MOST_FRIENDS = 4


@draw.register
def caught_up(result: CaughtUp) -> Message:
    view, events = result.view, result.events
    changed = {event.who.id for event in events if isinstance(event, _CHANGES)}
    mine = [figure for figure in view.figures if figure.owner == result.user]
    friends = [figure for figure in view.side(Side.PARTY) if figure.id in changed and figure not in mine]
    hit = {event.who.id for event in events if isinstance(event, ev.Hurt | ev.Seemed)}
    foes = [figure for figure in view.side(Side.FOES) if figure.id in hit]
    news = [e for e in events if isinstance(e, ev.Ended) or (isinstance(e, ev.Noted) and e.note in _NEWS)]

    lines = [marked("story", case=said.narrated, who=said.who, text=clip(said.text, 160)) for said in result.story]
    lines += [clip(line, 120) for line in narration.lines(news)[-2:]]
    for figure in mine[:2]:
        lines += [_state(figure), *_befell(figure, events)]
    lines += map(_state, friends[:_MOST_FRIENDS])
    for case, figures in (
        ("friends", [*mine[2:], *friends[_MOST_FRIENDS:]]),
        ("foes out", [foe for foe in foes if foe.out]),
        ("foes hit", [foe for foe in foes if not foe.out]),
    ):
        lines += [marked("also missed", case=case, who=figures)] if figures else []

    case = "all" if not result.since else "some" if events else "nothing"
    heading = marked("caught up", case=case, since=result.since)
    lines += [marked("it is round", round=view.encounter.round)] if view.encounter else []
    if view.encounter or awaiting.waits(view):
        lines.append(prompts.next_line(view))
    log = Button(marked("log button"), ShowLog())
    rows = [prompts.buttons(view, result.owed), [log]]
    return Message(heading, [Panel(lines=lines, color=Color.BOARD)] if lines else [], rows, private=True)


def _state(figure: Figure) -> str:
    wounds = [meters.wounds(figure.meter)] if isinstance(figure, Combatant) else []
    notes = [marked("is out")] * figure.out + wounds + meters.marks(figure)
    return clip(f"{bold(figure.name)}: {' · '.join(notes)}", 120)


def _befell(figure: Figure, events: Sequence[Event]) -> list[str]:
    """The blows that someone took and dodged, and the last other things that happened to them."""
    blows, dodged, notes = [], 0, []
    for event in events:
        match event:
            case ev.Hurt(who=who) if who.id == figure.id:
                blows.append(event.by.name if event.by else event.reason or marked("a hazard"))
            case ev.Checked(who=who, purpose=Purpose.DEFENSE) if who.id == figure.id:
                dodged += event.check.succeeded
            case ev.Noted(who=who) if who and who.id == figure.id and event.note not in _NEWS:
                notes.append(event)
    case = f"{bool(blows)} {bool(dodged)}"
    summary = marked("blows taken", case=case, hits=len(blows), by=list(dict.fromkeys(blows)), dodged=dodged)
    return [*filter(None, [summary]), *(clip(line, 120) for line in narration.lines(notes)[-2:])]
