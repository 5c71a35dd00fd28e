"""The log as a Markdown file."""

from datetime import UTC, datetime

from bot.game.actions.transcript import Download, Transcript
from bot.game.results import File
from bot.render.drawing import draw
from bot.render.history import byline, told
from bot.render.message import Button, Message
from bot.render.text import count

_MOST_BYTES = 8 * 2**20


@draw.register
def transcript(result: Transcript) -> Message:
    parts, room = [], _MOST_BYTES
    for entry in result.entries:
        when = f"{datetime.fromtimestamp(entry.at, UTC):%Y-%m-%d %H:%M} UTC"
        part = "\n".join([f"### {byline(entry, when)}", "", *(f"- {line}" for line in told(entry)), "", ""]).encode()
        if (room := room - len(part)) < 0:
            break
        parts.append(part)
    first = result.entries[len(parts) - 1].number
    file = File("unlucky13-log.md", b"".join([b"# Unlucky 13 transcript\n\n", *reversed(parts)]))
    earlier = [Button("Earlier entries", Download(first))] if result.more or len(parts) < len(result.entries) else []
    content = f"The transcript: {count(len(parts), 'entry', 'entries')}, from #{first}."
    return Message(content, rows=[earlier], files=[file], private=True)
