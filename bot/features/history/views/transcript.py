"""The log as a Markdown file that reads as an account: sessions, days, encounters, rounds and what happened."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import groupby

from bot.engine.results import File, LogEntry
from bot.features.cards.views import narration
from bot.features.history.actions.transcript import Transcript
from bot.features.history.views.history import byline, told
from bot.features.story.views import story
from bot.ui.drawing import draw, line
from bot.ui.message import Button, Message
from bot.ui.story import folded
from bot.ui.text import esc
from bot.ui.words import marked
from u13core.chronicle import SessionMarked
from u13core.events import Ended, Event, Note, Noted, Revisited, RoundBegan, Said, Verb

_MOST_BYTES = 8 * 2**20
_BREAK_SECONDS = 2 * 3600  # an evening that runs past midnight in UTC is still one day


@draw.register
def transcript(result: Transcript) -> Message:
    kept: list[tuple[LogEntry, list[str]]] = []
    room = _MOST_BYTES
    for entry in result.entries:
        blocks = list(
            map(folded, _set_aside(entry) if _is_taken_back(entry) else _blocks(entry, dice=result.request.dice))
        )
        if (room := room - len("".join(blocks).encode())) < 0:
            break
        kept.append((entry, blocks))
    kept.reverse()
    first = next((entry.number for entry, _ in kept if entry.number), result.oldest)
    name = "unlucky13-log-with-secrets.md" if result.request.secrets else "unlucky13-log.md"
    file = File(name, "".join(_spaced(_account(kept))).encode())
    more = result.more or len(kept) < len(result.entries)
    buttons = [Button.saying("earlier-entries-button", replace(result.request, number=first))] if more else []
    if result.withheld:
        buttons.append(Button.saying("with-secrets-button", replace(result.request, secrets=True)))
    case = "with secrets" if result.request.secrets else "without secrets" if result.withheld else "whole"
    content = marked("transcript-sent", version=case, entries=len(kept), first=first)
    return Message(content, rows=[buttons], files=[file])


def _account(entries: Sequence[tuple[LogEntry, list[str]]]) -> Iterator[str]:
    yield marked("transcript-title")
    day, last, ended = "", 0, False
    for entry, blocks in entries:
        if _is_taken_back(entry):
            continue
        when = _when(entry)
        if any(isinstance(event, SessionMarked) and not event.ended for event in entry.events):
            yield from (*blocks, day := marked("day-heading", when=when))
            last, ended = entry.at, False
            continue
        if (today := marked("day-heading", when=when)) != day and entry.at - last >= _BREAK_SECONDS:
            yield (day := today)
        if ended and not any(map(_begins, entry.events)):
            yield marked("afterwards-heading")
        yield from blocks
        last, ended = entry.at, any(isinstance(event, Ended) for event in entry.events)
    if aside := [block for entry, blocks in entries if _is_taken_back(entry) for block in blocks]:
        yield from (marked("undone-heading"), *aside)


def _blocks(entry: LogEntry, *, dice: bool) -> Iterator[str]:
    """Headings, paragraphs of story and items of a list. The entry's first item says whose it is."""
    by = f" *({byline(entry, f'{_when(entry):%H:%M}')})*"
    if not entry.events:
        yield f"- {told(entry)[0]}{by}"
    for apart, run in groupby(entry.events, _stands_apart):
        if apart:
            yield from (block for event in run for block in _apart(event, dice=dice))
            continue
        for text in narration.lines(list(run)):
            yield f"- {text}{by}"
            by = ""


def _stands_apart(event: Event) -> bool:
    return _begins(event) or isinstance(event, RoundBegan | Said | SessionMarked)


def _apart(event: Event, *, dice: bool) -> list[str]:
    if isinstance(event, SessionMarked) and event.ended:
        return [marked("recap-heading"), *(f"- {story.moment(each, None)}" for each in event.recap)]
    if isinstance(event, SessionMarked):
        return [f"# {esc(story.session_name(event.number, event.title))}"]
    if isinstance(event, Said):
        return [" ".join([line(event), *(f"*({typist})*" for typist in story.typists([event]))])]
    if isinstance(event, RoundBegan):
        return [
            marked("round-heading", round=event.round),
            *(f"- {text}" for text in narration.lines([event]) if event.dropped),
        ]
    assert isinstance(event, Noted)
    heading = marked("encounter-heading", named=bool(event.detail), name=event.detail)
    return [heading, marked("round-heading", round=1)] if dice else [heading]


def _begins(event: Event) -> bool:
    return isinstance(event, Noted) and event.note is Note.BEGAN


def _is_taken_back(entry: LogEntry) -> bool:
    return entry.undone or any(isinstance(e, Revisited) and e.verb is not Verb.REVEALED for e in entry.events)


def _set_aside(entry: LogEntry) -> list[str]:
    return [f"- {' '.join(told(entry))} *({byline(entry, f'{_when(entry):%Y-%m-%d %H:%M}')})*"]


def _spaced(blocks: Iterator[str]) -> Iterator[str]:
    """A blank line goes between any two but the items of one list."""
    before = ""
    for block in blocks:
        yield f"\n{block}\n" if before and not before[:2] == block[:2] == "- " else f"{block}\n"
        before = block


def _when(entry: LogEntry) -> datetime:
    return datetime.fromtimestamp(entry.at, UTC)
