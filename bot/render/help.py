"""The welcome, and the pages of /help."""

import re

from bot.game.actions.general import TOPICS, Help, HelpShown, Welcome
from bot.game.results import Choice
from bot.render.commands import command
from bot.render.drawing import draw
from bot.render.message import Button, Menu, Message
from bot.render.words import SENTENCES, marked
from u13core.errors import Phrase


@draw.register
def welcome(result: Welcome) -> Message:
    return Message(_clickable(marked("welcome")), rows=[[Button.saying("help button", Help())]], silent=True)


@draw.register
def page(result: HelpShown) -> Message:
    meter, board = marked("meter key", gap="\n"), marked("board key", gap="\n")
    title = marked("help title", case=result.topic)
    lines = [f"### {title}", _clickable(marked("help page", case=result.topic, meter=meter, board=board))]
    if result.privacy_url and result.topic == "data":
        lines.append(f"{marked('privacy policy')} {result.privacy_url}")
    others = (topic for topic in SENTENCES["help title"] if topic != result.topic)
    menu = Menu(marked("more topics"), [Choice(Phrase("help title", case=t), Help(TOPICS.index(t))) for t in others])
    return Message("\n".join(lines), rows=[menu], private=True, transient=True)


def _clickable(text: str) -> str:
    return re.sub(r"</([a-z ]+)>", lambda match: command(match[1]), text)
