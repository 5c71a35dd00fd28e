"""The welcome, and the pages of /help."""

import re

from bot.engine.results import Choice
from bot.features.help.actions.general import TOPICS, Help, HelpShown, Welcome
from bot.ui.command_links import command
from bot.ui.drawing import draw
from bot.ui.message import Button, Menu, Message
from bot.ui.voice import words_only
from bot.ui.words import marked
from u13core.errors import Phrase

_MENU_ORDER = (
    "start",
    "rules",
    "meter",
    "playing",
    "sheets",
    "powers",
    "recovery",
    "gm",
    "foes",
    "story",
    "settings",
    "post",
    "dice",
    "data",
    "plans",
)


@draw.register
def welcome(result: Welcome) -> Message:
    return Message(_clickable(marked("welcome")), rows=[[Button.saying("help-button", Help())]], silent=True)


@draw.register
def page(result: HelpShown) -> Message:
    meter, board = marked("meter-key", gap="\n"), marked("board-key", gap="\n")
    title = marked("help-title", topic=result.topic)
    in_words = result.topic == "meter" and words_only()
    text = (
        marked("meter-help-in-words") if in_words else marked("help-page", topic=result.topic, meter=meter, board=board)
    )
    lines = [f"### {title}", _clickable(text)]
    if result.privacy_url and result.topic == "data":
        lines.append(f"{marked('privacy-policy')} {result.privacy_url}")
    others = (topic for topic in _MENU_ORDER if topic != result.topic)
    menu = Menu(marked("more-topics"), [Choice(Phrase("help-title", topic=t), Help(TOPICS.index(t))) for t in others])
    return Message("\n".join(lines), rows=[menu], transient=True)


def _clickable(text: str) -> str:
    return re.sub(r"</([a-z ]+)>", lambda match: command(match[1]), text)
