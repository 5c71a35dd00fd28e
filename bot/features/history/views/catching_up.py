"""The catch-up: rounds of play summed up on one screen of a phone."""

import math
from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.features.cards.views import narration, prompts
from bot.features.history.actions.catching_up import CaughtUp
from bot.features.history.actions.history import ShowLog
from bot.features.table.actions.table_settings import SetAway
from bot.ui import meters
from bot.ui.drawing import draw
from bot.ui.message import Button, Color, Embed, Message
from bot.ui.story import story
from bot.ui.text import bold, clip, size
from bot.ui.words import built_in, marked
from u13core import awaiting
from u13core import events as ev
from u13core.combatant import Combatant, Side
from u13core.events import Event, Note
from u13core.ids import Id
from u13core.moves.asking import AskTold
from u13core.pending import Purpose
from u13core.tree import ids_in
from u13core.visibility import Figure

_WIDTH, _HEIGHT = 36, 17  # of an embed's text, in characters and lines, that leaves room for its buttons
_NEWS = (Note.BEGAN, Note.FOE_ARRIVED, Note.ALLY_ARRIVED, Note.JOINED, Note.LEFT, Note.FLED, Note.STATUS)
_GRAVE_NEWS = (Note.DIED, Note.RETIRED, Note.RETURNED, Note.CHANGED_SIDES)
_CHANGES = (ev.Hurt, ev.MeterChanged, ev.Afflicted, ev.SheetChanged)
_SUMMED_UP = (ev.Hurt, ev.HiddenHurt, ev.Healed, ev.Declared, ev.Accepted, ev.Said, ev.Ended, AskTold)


@draw.register
def caught_up(result: CaughtUp) -> Message:
    view, lines = result.view, list(_lines(result))
    away = result.user in view.absent
    room, kept = _HEIGHT - 1 if away else _HEIGHT, set()
    for place in sorted(range(len(lines)), key=lambda place: (lines[place][0], -place)):
        if (room := room - math.ceil(size(lines[place][1]) / _WIDTH)) >= 0:
            kept.add(place)
    footer = marked("more-in-the-log") if len(kept) < len(lines) else ""
    embeds = (
        [Embed(lines=[lines[place][1] for place in sorted(kept)], color=Color.BOARD, footer=footer)] if lines else []
    )
    heading = marked("caught-up", missed_any=bool(result.events) if result.since else "never", since=result.since)
    lead, buttons = [heading], prompts.buttons(view, result.owed)
    if away:
        lead.insert(0, marked("you-are-away"))
        buttons.insert(0, Button.saying("back-button", SetAway(back=True), ButtonStyle.primary))
    return Message("\n".join(lead), embeds, [[*buttons[:4], Button.saying("log-button", ShowLog())]])


def _lines(result: CaughtUp) -> Iterator[tuple[int, str]]:
    """Each with its rank. Where there is no room the highest goes, and of equals the oldest."""
    view, events = result.view, result.events
    for said in result.story:
        yield (
            1 if said.narrated else 6,
            marked("story", narrated=said.narrated, who=said.who, text=story(said.text, 140)),
        )
    for rank, wanted in ((5, _is_news), (1, _is_grave)):
        for line in narration.lines(filter(wanted, events)):
            yield rank, clip(line, 140)
    own = [figure for figure in view.figures if result.user in (figure.owner, view.player_of(figure))]
    concerning = [(event, ids_in(event, Id.COMBATANT)) for event in events]
    for figure in own:
        yield 1, _state(figure)
        yield from _befell(figure, [event for event, ids in concerning if figure.id in ids])
    changed = {event.who.id for event in events if isinstance(event, _CHANGES)}
    for friend in view.side(Side.PARTY):
        if friend.id in changed and friend not in own:
            yield 3 - friend.out, _state(friend)
    hit = {e.who.id for e in events if isinstance(e, ev.Hurt) or (isinstance(e, ev.HiddenHurt) and not e.healed)}
    for out in (True, False):
        if foes := [foe for foe in view.side(Side.FOES) if foe.id in hit and foe.out == out]:
            yield 2, marked("foes-hit", out=out, who=foes)
    if view.encounter:
        yield 2, marked("it-is-round", round=view.encounter.round)
    if view.encounter or awaiting.waits(view):
        yield 0, clip(prompts.next_line(view), 200)


def _is_news(event: Event) -> bool:
    return (
        isinstance(event, ev.Ended)
        or (isinstance(event, ev.Noted) and event.note in _NEWS)
        or (isinstance(event, AskTold) and event.ask.ended)
    )


def _is_grave(event: Event) -> bool:
    return isinstance(event, ev.Noted) and event.note in _GRAVE_NEWS


def _state(figure: Figure) -> str:
    wounds = [meters.wounds(figure.meter)] if isinstance(figure, Combatant) else []
    notes = [marked("is-out")] * figure.out + wounds + meters.marks(figure)
    return clip(f"{bold(figure.name)}: {' · '.join(notes)}", 140)


def _befell(figure: Figure, events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """The blows that someone took and dodged are summed up, and all else that concerns them has its line."""
    hits = [event for event in events if isinstance(event, ev.Hurt) and event.who.id == figure.id]
    blows = [hit for hit in hits if hit.blow.wound]
    causes = [
        *dict.fromkeys(blow.by.name if blow.by else built_in(blow.reason) or marked("a-hazard") for blow in blows)
    ]
    checks = [event for event in events if isinstance(event, ev.Checked)]
    dodged = sum(e.check.succeeded for e in checks if e.purpose is Purpose.DEFENSE and e.who.id == figure.id)
    told = [marked("blows-taken", hits=len(blows), by=causes)] if blows else []
    told += [marked("blows-stopped", stopped=len(hits) - len(blows))] if hits != blows else []
    told += [marked("blows-dodged", dodged=dodged)] if dodged else []
    if told:
        yield 2, " ".join(told)
    rest = (e for e in events if not isinstance(e, ev.Checked) or e.purpose is Purpose.SKILL)
    for line in narration.lines(e for e in rest if not (isinstance(e, _SUMMED_UP) or _is_news(e) or _is_grave(e))):
        yield 4, clip(line, 140)
