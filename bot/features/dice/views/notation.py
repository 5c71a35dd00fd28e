"""A free-form roll, or the trouble with one, as Discord markdown."""

import unicodedata

from bot.ui import drawing
from bot.ui.rolls import set_apart
from bot.ui.text import clip, esc
from bot.ui.voice import words_only
from bot.ui.words import marked
from u13core.events import FreeRoll
from u13core.notation import FUDGE, Die, Line, NotationError, Part, Rolled, fitted

_COLUMNS = 30
_LOOK_AHEAD = 10
_FUDGE_FACES = {-1: "−", 0: "0", 1: "+"}

_COMPARISONS = {"≥": "at least", "≤": "at most", ">": "above", "<": "below", "=": "exactly"}


def card_lines(event: FreeRoll) -> list[str]:
    """The heading with the comment, and a line for each result."""
    rolled, times = event.rolled, len(event.rolled.lines)
    once = times == 1 or rolled.is_list
    heading = marked("rolls", who=event.who) if once else marked("rolls-several-times", who=event.who, times=times)
    return [clip(heading + _comment(event), 500), *roll_lines(rolled, 1200)]


@drawing.line.register
def log_line(event: FreeRoll) -> str:
    return f"{marked('roll-in-the-log', who=event.who)}{_comment(event)}: {'; '.join(roll_lines(event.rolled, 600))}"


def _comment(event: FreeRoll) -> str:
    words = " · ".join(dict.fromkeys(filter(None, (event.rolled.comment, event.comment))))
    return f": {esc(words)}" if words else ""


def roll_lines(rolled: Rolled, limit: int = 1500) -> list[str]:
    """One line for each result, ending `= **total**`. Joined by newlines they fit `limit`, if they do without dice."""
    leads = list(map(_lead, rolled.lines))
    lines = fitted(rolled.lines, limit + 1 - sum(map(len, leads)), lambda line: len(_line(line)) + 1)
    return [lead + _line(line) for lead, line in zip(leads, lines, strict=True)]


def _lead(line: Line) -> str:
    words = [esc(line.comment)] if line.comment else []
    if (target := line.target) and target.met_by(line.total):
        words.append(marked("target-met", comparison=_COMPARISONS[target.sign], number=target.number))
    elif target:
        words.append(marked("target-missed", comparison=_COMPARISONS[target.sign], number=target.number))
    return f"{' · '.join(words)}: " if words else ""


def _line(line: Line) -> str:
    return f"{''.join(map(_part, line.parts))} = **{line.total}**".lstrip()


def _part(part: Part) -> str:
    counted = [_die(die, part.sides) for die in part.dice if die.counted]
    dropped = [_die(die, part.sides) for die in part.dice if not die.counted]
    dice: list[str] = [set_apart(counted, dropped)] if part.dice else []
    if part.more:
        dice.append(marked("more-dice", count=part.more) if dice else "…")
    return part.text + (f" [{', '.join(dice)}]" if dice else "") + (f" *{esc(part.label)}*" if part.label else "")


def _die(die: Die, sides: int) -> str:
    mark = die.mark
    if words_only():
        mark = mark.replace("✓", f" {marked('die-succeeds')}").replace("✗", f" {marked('die-fails')}")
    return f"{_FUDGE_FACES[die.face] if sides == FUDGE else die.face}{mark}"


def pointer(error: NotationError) -> str:
    """A code block, narrow enough for a phone, with a caret under the spot."""
    before = _visible(error.text[max(0, error.position - _COLUMNS) : error.position])
    after = _visible(error.text[error.position : error.position + _COLUMNS + 1])
    room = _COLUMNS - max(1, min(len(after), _LOOK_AHEAD))
    if len(before) > room:
        before = "…" + before[1 - room :]
    if len(before) + len(after) > _COLUMNS:
        after = after[: _COLUMNS - len(before) - 1] + "…"
    return f"```\n{before}{after}\n{' ' * len(before)}^\n```"


def _visible(text: str) -> str:
    return "".join(map(_cell, text))


def _cell(character: str) -> str:
    """One harmless character, one column wide, so that the caret lines up and nothing leaves the block."""
    if character.isspace():
        return " "
    if unicodedata.east_asian_width(character) == "F":
        character = unicodedata.normalize("NFKC", character)[0]
    if character == "`":
        return "'"
    unsafe = (
        character == "@"
        or unicodedata.category(character)[0] in "CM"
        or unicodedata.east_asian_width(character) == "W"
        or unicodedata.bidirectional(character) in ("R", "AL", "AN")
    )
    return "?" if unsafe else character
